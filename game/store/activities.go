package store

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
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

// begunBy reports whether a form's token has been used already.
func (t *tx) begunBy(code room.Code, token string) (bool, error) {
	rooms, err := t.count(`SELECT count(*) FROM rooms WHERE code = $1 AND begun_by = $2 AND begun_by <> ''`, code, token)
	return rooms > 0, err
}

// Begin implements [room.ActivityStore].
func (db *DB) Begin(_ context.Context, code room.Code, next room.Next) error {
	return db.revise(code, func(tx *tx) error {
		if again, err := tx.begunBy(code, next.Token); again || err != nil {
			return err
		}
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
		err := tx.exec(`UPDATE rooms SET round = $2, vote = $3, begun_by = $4,
			lecture = '', lecture_number = 0, slide_id = '', aside_lecture = 0, aside = '' WHERE code = $1`, code, id, next.Vote, next.Token)
		if err != nil || next.Lecture == nil {
			return err
		}
		return tx.beginLecture(code, *next.Lecture, next.Polls)
	})
}

// Rounds implements [room.ActivityStore].
func (db *DB) Rounds(ctx context.Context, code room.Code) ([]room.Round, error) {
	return all(ctx, db, db.scanRound, selectContest+`room = $1 ORDER BY number`, code)
}

// Results implements [room.ActivityStore].
func (db *DB) Results(ctx context.Context, code room.Code, round game.ContestID) ([]room.Result, error) {
	scan := func(row scanner) (r room.Result, err error) {
		r.Entry, err = scanEntry(row, &r.Seat, &r.Removed)
		return r, err
	}
	return all(ctx, db, scan, `SELECT player, name, `+entryColumns+`, seat, removed FROM entries JOIN members USING (player)
		WHERE room = $1 AND contest = $2 AND name <> '' ORDER BY idle, score DESC, updated`, code, round)
}
