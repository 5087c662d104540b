package store

import (
	"context"
	"fmt"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

// freeName numbers a name until no other seat has it, in any letter case.
func (t *tx) freeName(code room.Code, seat int, wanted string) (name, key string, err error) {
	for n := 1; ; n++ {
		if name = wanted; n > 1 {
			name = fmt.Sprintf("%s (%d)", wanted, n)
		}
		key = nameKey(name)
		taken, err := t.count(`SELECT count(*) FROM members WHERE room = $1 AND name_key = $2 AND seat <> $3`, code, key, seat)
		if taken == 0 || err != nil {
			return name, key, err
		}
	}
}

// Join implements [room.Store].
func (db *DB) Join(_ context.Context, code room.Code, player game.PlayerID, wanted string) error {
	return db.writer.write(func(tx *tx) error {
		others, err := tx.count(`SELECT count(*) FROM members WHERE room = $1 AND player <> $2 AND NOT removed`, code, player)
		if err != nil {
			return err
		}
		if others >= room.MaxMembers {
			return game.Refusal{Code: room.ErrFull, N: room.MaxMembers}
		}
		name, key, err := tx.freeName(code, 0, wanted)
		if err == nil {
			_, err = tx.exec(`INSERT INTO members (room, player, name, name_key, seat)
				SELECT code, $2, $3, $4, (SELECT coalesce(max(seat), 0) + 1 FROM members WHERE room = $1)
				FROM rooms WHERE code = $1 ON CONFLICT DO NOTHING`, code, player, name, key)
		}
		return err
	})
}

// RenameMember implements [room.Store].
func (db *DB) RenameMember(_ context.Context, code room.Code, seat int, wanted string) error {
	return db.writer.write(func(tx *tx) error {
		name, key, err := tx.freeName(code, seat, wanted)
		if err == nil {
			err = tx.must(play.ErrNotFound, `UPDATE members SET name = $3, name_key = $4 WHERE room = $1 AND seat = $2`, code, seat, name, key)
		}
		if err != nil {
			return err
		}
		return tx.revise(code)
	})
}

// RemoveMember implements [room.Store]. The row stays, without its name, to
// keep the player out.
func (db *DB) RemoveMember(_ context.Context, code room.Code, seat int) error {
	return db.writer.write(func(tx *tx) error {
		if err := tx.must(play.ErrNotFound, `UPDATE members SET removed = TRUE, name = '', name_key = player WHERE room = $1 AND seat = $2`, code, seat); err != nil {
			return err
		}
		return tx.revise(code)
	})
}

// Reseat implements [room.Store].
func (db *DB) Reseat(_ context.Context, code room.Code, earlier, now room.Member) error {
	const inRounds = `contest IN (SELECT contest FROM rounds WHERE room = $1)`
	return db.writer.write(func(tx *tx) error {
		err := tx.must(play.ErrStale, `DELETE FROM members WHERE room = $1 AND player = $3
			AND EXISTS (SELECT 1 FROM members WHERE room = $1 AND player = $2)`, code, earlier.Player, now.Player)
		for _, query := range []string{
			`UPDATE members SET player = $3 WHERE room = $1 AND player = $2`,
			// In a round that both have entered, the first try is the one that counts.
			`DELETE FROM entries WHERE player = $3 AND contest IN (SELECT contest FROM entries WHERE player = $2 AND ` + inRounds + `)`,
			`UPDATE runs SET owner = $3 WHERE owner = $2 AND ` + inRounds,
			`UPDATE entries SET player = $3 WHERE player = $2 AND ` + inRounds,
		} {
			if err == nil {
				_, err = tx.exec(query, code, earlier.Player, now.Player)
			}
		}
		if err != nil {
			return err
		}
		return tx.revise(code)
	})
}

// Members implements [room.Store].
func (db *DB) Members(ctx context.Context, code room.Code) ([]room.Member, error) {
	scan := func(row scanner) (m room.Member, err error) {
		err = row.Scan(&m.Player, &m.Seat, &m.Name)
		return m, err
	}
	return all(ctx, db, scan, `SELECT player, seat, name FROM members WHERE room = $1 AND NOT removed ORDER BY seat`, code)
}
