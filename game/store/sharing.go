package store

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// ShareRun implements [play.SharingStore].
func (db *DB) ShareRun(ctx context.Context, id game.RunID, token string) (string, error) {
	if err := db.exec(`INSERT INTO replays (token, run) SELECT $1, id FROM runs WHERE id = $2 ON CONFLICT DO NOTHING`, token, id); err != nil {
		return "", err
	}
	return one(ctx, db, scanText, `SELECT token FROM replays WHERE run = $1`, id)
}

// SharedRun implements [play.SharingStore].
func (db *DB) SharedRun(ctx context.Context, token string) (game.Run, error) {
	return one(ctx, db, scanRun, `SELECT `+runColumns+` FROM runs JOIN replays ON run = id WHERE token = $1`, token)
}

// Unshare implements [play.SharingStore].
func (db *DB) Unshare(_ context.Context, owner game.PlayerID, token string) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrNotFound, `DELETE FROM replays WHERE token = $1 AND run IN (SELECT id FROM runs WHERE owner = $2)`, token, owner)
	})
}
