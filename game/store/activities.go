package store

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

func (t *tx) closeRound(code room.Code, now time.Time) error {
	return t.exec(`UPDATE contests SET closes = $2 WHERE id = (SELECT round FROM rooms WHERE code = $1) AND (closes = 0 OR closes > $2)`,
		code, now.UnixMicro())
}

// CloseRound implements [room.ActivityStore].
func (db *DB) CloseRound(_ context.Context, code room.Code) error {
	return db.revise(code, func(tx *tx) error { return tx.closeRound(code, db.Now()) })
}

// Begin implements [room.ActivityStore].
func (db *DB) Begin(_ context.Context, code room.Code, next room.Next) error {
	return db.revise(code, func(tx *tx) error {
		if err := tx.closeRound(code, db.Now()); err != nil {
			return err
		}
		var id game.ContestID
		if round := next.Round; round != nil {
			id = round.ID
			if _, err := tx.insertContest(*round, db.Now()); err != nil {
				return err
			}
			if err := tx.exec(`INSERT INTO rounds (contest, room, number) SELECT $1, $2, count(*) + 1 FROM rounds WHERE room = $2`, id, code); err != nil {
				return err
			}
		}
		if err := tx.exec(`DELETE FROM predictions WHERE room = $1`, code); err != nil {
			return err
		}
		return tx.exec(`UPDATE rooms SET round = $2, vote = $3, lecture = $4, slide = 0 WHERE code = $1`, code, id, next.Vote, next.Lecture)
	})
}

// TurnTo implements [room.ActivityStore].
func (db *DB) TurnTo(_ context.Context, code room.Code, lecture string, slide int) error {
	return db.revise(code, func(tx *tx) error {
		return tx.must(play.ErrStale, `UPDATE rooms SET slide = $3 WHERE code = $1 AND lecture = $2`, code, lecture, slide)
	})
}

// Rounds implements [room.ActivityStore].
func (db *DB) Rounds(ctx context.Context, code room.Code) ([]room.Round, error) {
	return all(ctx, db, db.scanRound, selectContest+`room = $1 ORDER BY number`, code)
}

// Results implements [room.ActivityStore].
func (db *DB) Results(ctx context.Context, code room.Code, round game.ContestID) ([]room.Result, error) {
	scan := func(row scanner) (room.Result, error) {
		var seat int
		entry, err := scanEntry(row, &seat)
		return room.Result{Entry: entry, Seat: seat}, err
	}
	return all(ctx, db, scan, `SELECT player, name, `+entryColumns+`, seat FROM entries JOIN members USING (player)
		WHERE room = $1 AND contest = $2 AND NOT removed ORDER BY score DESC, updated`, code, round)
}
