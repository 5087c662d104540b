package store

import (
	"context"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// nameKey is the same for names that differ only in letter case or in how their
// characters are encoded.
func nameKey(name string) string { return strings.ToLower(norm.NFKC.String(name)) }

// Nickname implements [play.SharingStore].
func (db *DB) Nickname(ctx context.Context, player game.PlayerID) (string, error) {
	return one(ctx, db, scanText, `SELECT name FROM nicknames WHERE player = $1`, player)
}

// SetNickname implements [play.SharingStore].
func (db *DB) SetNickname(_ context.Context, player game.PlayerID, name string) error {
	return db.writer.write(func(tx *tx) error {
		removed, err := tx.count(`SELECT count(*) FROM removed_names WHERE name_key = $1`, nameKey(name))
		if err != nil {
			return err
		}
		if removed > 0 {
			return game.Refusal{Code: play.ErrNameRemoved, Field: "nickname"}
		}
		_, err = tx.exec(`INSERT INTO nicknames (player, name, name_key, chosen) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player) DO UPDATE SET name = $2, name_key = $3, chosen = $4`, player, name, nameKey(name), time.Now().UnixMicro())
		return err
	})
}

// RemoveName takes a nickname, in any letter case, from all who have it, and
// lets nobody choose it again. It returns how many had it. If none did, it
// changes nothing.
func (db *DB) RemoveName(_ context.Context, name string) (players int64, err error) {
	err = db.writer.write(func(tx *tx) (err error) {
		if players, err = tx.exec(`DELETE FROM nicknames WHERE name_key = $1`, nameKey(name)); players > 0 {
			_, err = tx.exec(`INSERT INTO removed_names (name_key) VALUES ($1)`, nameKey(name))
		}
		return err
	})
	return players, err
}
