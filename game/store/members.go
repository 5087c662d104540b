package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

// noName is a key that no other member has, and no name, since their keys are in lower case.
const noName = `'NONE ' || player`

// freeName numbers a name until no member has it, in any letter case.
func (t *tx) freeName(code room.Code, wanted string) (name, key string, err error) {
	for n := 1; ; n++ {
		if name = wanted; n > 1 {
			name = fmt.Sprintf("%s (%d)", wanted, n)
		}
		key = nameKey(name)
		taken, err := t.count(`SELECT count(*) FROM members WHERE room = $1 AND name_key = $2`, code, key)
		if taken == 0 || err != nil {
			return name, key, err
		}
	}
}

// Join implements [room.MemberStore].
func (db *DB) Join(_ context.Context, code room.Code, player game.PlayerID, wanted string) error {
	return db.write(func(tx *tx) error {
		if err := tx.lock(code); err != nil {
			return err
		}
		var (
			locked, known bool
			members       int
		)
		err := tx.row(`SELECT locked, EXISTS (SELECT 1 FROM members WHERE room = $1 AND player = $2),
			(SELECT count(*) FROM members WHERE room = $1 AND NOT removed) FROM rooms WHERE code = $1`, code, player).Scan(&locked, &known, &members)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return room.ErrNoRoom
		case err != nil || known:
			return err
		case locked:
			return room.ErrLocked
		case members >= room.MaxMembers:
			return game.Refusal{Code: room.ErrFull, N: room.MaxMembers}
		}
		name, key, err := tx.freeName(code, wanted)
		if err != nil {
			return err
		}
		return tx.exec(`INSERT INTO members (room, player, name, name_key, seat)
			SELECT $1, $2, $3, $4, coalesce(max(seat), 0) + 1 FROM members WHERE room = $1`, code, player, name, key)
	})
}

// RenameMembers implements [room.MemberStore]. All of them give up their names
// first, so that two can swap.
func (db *DB) RenameMembers(_ context.Context, code room.Code, members ...room.Member) error {
	return db.revise(code, func(tx *tx) error {
		for _, m := range members {
			err := tx.must(play.ErrNotFound, `UPDATE members SET name_key = `+noName+`
				WHERE room = $1 AND seat = $2 AND NOT removed AND $3 IN ('', player)`, code, m.Seat, m.Player)
			if err != nil {
				return err
			}
		}
		for _, m := range members {
			name, key, err := tx.freeName(code, m.Name)
			if err != nil {
				return err
			}
			if err := tx.exec(`UPDATE members SET name = $3, name_key = $4 WHERE room = $1 AND seat = $2`, code, m.Seat, name, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// RemoveMember implements [room.MemberStore]. The row stays, without its name, to
// keep the player out.
func (db *DB) RemoveMember(_ context.Context, code room.Code, seat int) error {
	return db.revise(code, func(tx *tx) error {
		return tx.must(play.ErrNotFound, `UPDATE members SET removed = TRUE, name = '', name_key = `+noName+` WHERE room = $1 AND seat = $2`, code, seat)
	})
}

// Reseat implements [room.MemberStore].
func (db *DB) Reseat(_ context.Context, code room.Code, earlier, now room.Member) error {
	const inRounds = `contest IN (SELECT contest FROM rounds WHERE room = $1)`
	return db.revise(code, func(tx *tx) error {
		err := tx.must(play.ErrStale, `DELETE FROM members WHERE room = $1 AND player = $3 AND NOT removed
			AND EXISTS (SELECT 1 FROM members WHERE room = $1 AND player = $2 AND NOT removed)`, code, earlier.Player, now.Player)
		for _, query := range []string{
			`UPDATE members SET player = $3 WHERE room = $1 AND player = $2`,
			// In a round that both have entered, the first try is the one that counts.
			`DELETE FROM entries WHERE player = $3 AND contest IN (SELECT contest FROM entries WHERE player = $2 AND ` + inRounds + `)`,
			`UPDATE runs SET owner = $3 WHERE owner = $2 AND ` + inRounds,
			`UPDATE entries SET player = $3 WHERE player = $2 AND ` + inRounds,
		} {
			if err == nil {
				err = tx.exec(query, code, earlier.Player, now.Player)
			}
		}
		return err
	})
}

// Members implements [room.MemberStore].
func (db *DB) Members(ctx context.Context, code room.Code) ([]room.Member, error) {
	scan := func(row scanner) (m room.Member, err error) {
		err = row.Scan(&m.Player, &m.Seat, &m.Name)
		return m, err
	}
	return all(ctx, db, scan, `SELECT player, seat, name FROM members WHERE room = $1 AND NOT removed ORDER BY seat`, code)
}
