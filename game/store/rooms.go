package store

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

// CreateRoom implements [room.Store].
func (db *DB) CreateRoom(_ context.Context, r room.Room, host game.PlayerID) error {
	return db.writer.write(func(tx *tx) error {
		err := tx.must(play.ErrStale, `INSERT INTO rooms (code, host_key, created, used, made_locally) VALUES ($1, $2, $3, $3, $4) ON CONFLICT DO NOTHING`,
			r.Code, r.HostKey, r.Created.UnixMicro(), r.Local)
		if err == nil {
			_, err = tx.exec(insertHost, r.Code, host)
		}
		return err
	})
}

const insertHost = `INSERT INTO hosts (room, player) SELECT code, $2 FROM rooms WHERE code = $1 ON CONFLICT DO NOTHING`

// AddHost implements [room.Store].
func (db *DB) AddHost(_ context.Context, code room.Code, host game.PlayerID) error {
	return db.exec(insertHost, code, host)
}

// DeleteRoom implements [room.Store].
func (db *DB) DeleteRoom(_ context.Context, r room.Room) error {
	return db.writer.write(func(tx *tx) error {
		if _, err := tx.exec(`DELETE FROM runs WHERE owner = $1`, r.Actor().Player); err != nil {
			return err
		}
		return tx.each(r.Code,
			`DELETE FROM runs WHERE contest IN (SELECT contest FROM rounds WHERE room = $1)
				AND owner IN (SELECT player FROM members WHERE room = $1)`,
			`DELETE FROM contests WHERE id IN (SELECT contest FROM rounds WHERE room = $1)`,
			`DELETE FROM rooms WHERE code = $1`)
	})
}

// each runs statements whose only argument is a room's code.
func (t *tx) each(code room.Code, queries ...string) error {
	for _, query := range queries {
		if _, err := t.exec(query, code); err != nil {
			return err
		}
	}
	return nil
}

// revise raises a room's revision. As a job's first statement it also refuses
// a room that has just been deleted.
func (t *tx) revise(code room.Code) error {
	return t.must(room.ErrNoRoom, `UPDATE rooms SET revision = revision + 1, used = $2 WHERE code = $1`, code, time.Now().UnixMicro())
}

// SetOption implements [room.Store].
func (db *DB) SetOption(_ context.Context, code room.Code, option room.Option, on bool) error {
	return db.exec(`UPDATE rooms SET revision = revision + 1, used = $4,
		typed_names = CASE $2 WHEN 'typed_names' THEN $3 ELSE typed_names END,
		locked = CASE $2 WHEN 'locked' THEN $3 ELSE locked END,
		hide_ranking = CASE $2 WHEN 'hide_ranking' THEN $3 ELSE hide_ranking END
		WHERE code = $1`, code, option, on, time.Now().UnixMicro())
}

const selectVisit = `SELECT code, host_key, created, revision, typed_names, locked, hide_ranking, round, vote, lecture, slide, made_locally,
	hosts.player IS NOT NULL, coalesce(members.player, ''), coalesce(seat, 0), coalesce(name, ''), coalesce(removed, FALSE)
	FROM rooms LEFT JOIN hosts ON hosts.room = code AND hosts.player = $1
	LEFT JOIN members ON members.room = code AND members.player = $1 `

func scanVisit(row scanner) (v room.Visit, err error) {
	var created int64
	err = row.Scan(&v.Code, &v.HostKey, &created, &v.Revision, &v.TypedNames, &v.Locked, &v.HideRanking, &v.Round, &v.Vote,
		&v.Lecture, &v.Slide, &v.Local, &v.IsHost, &v.Member.Player, &v.Member.Seat, &v.Member.Name, &v.Member.Removed)
	v.Created = time.UnixMicro(created)
	return v, err
}

// Visit implements [room.Store].
func (db *DB) Visit(ctx context.Context, code room.Code, player game.PlayerID) (room.Visit, error) {
	return one(ctx, db, scanVisit, selectVisit+`WHERE code = $2`, player, code)
}

// Visits implements [room.Store].
func (db *DB) Visits(ctx context.Context, player game.PlayerID) ([]room.Visit, error) {
	return all(ctx, db, scanVisit, selectVisit+`WHERE code IN (
		SELECT room FROM hosts WHERE player = $1 UNION SELECT room FROM members WHERE player = $1 AND NOT removed
	) ORDER BY created DESC LIMIT 20`, player)
}

func (t *tx) closeRound(code room.Code) error {
	if err := t.revise(code); err != nil {
		return err
	}
	_, err := t.exec(`UPDATE contests SET closes = $2 WHERE id = (SELECT round FROM rooms WHERE code = $1) AND (closes = 0 OR closes > $2)`,
		code, time.Now().UnixMicro())
	return err
}

// CloseRound implements [room.Store].
func (db *DB) CloseRound(_ context.Context, code room.Code) error {
	return db.writer.write(func(tx *tx) error { return tx.closeRound(code) })
}

// Begin implements [room.Store].
func (db *DB) Begin(_ context.Context, code room.Code, next room.Activity) error {
	return db.writer.write(func(tx *tx) error {
		if err := tx.closeRound(code); err != nil {
			return err
		}
		var id game.ContestID
		if round := next.Round; round != nil {
			id = round.ID
			if _, err := tx.insertContest(*round); err != nil {
				return err
			}
			if _, err := tx.exec(`INSERT INTO rounds (contest, room, number) SELECT $1, $2, count(*) + 1 FROM rounds WHERE room = $2`, id, code); err != nil {
				return err
			}
		}
		if err := tx.each(code, `DELETE FROM predictions WHERE room = $1`); err != nil {
			return err
		}
		_, err := tx.exec(`UPDATE rooms SET round = $2, vote = $3, lecture = $4, slide = 0 WHERE code = $1`, code, id, next.Vote, next.Lecture)
		return err
	})
}

// Rounds implements [room.Store].
func (db *DB) Rounds(ctx context.Context, code room.Code) ([]room.Round, error) {
	scan := func(row scanner) (room.Round, error) {
		var number int
		contest, err := scanContest(row, &number)
		return room.Round{Number: number, Contest: contest}, err
	}
	return all(ctx, db, scan, `SELECT `+contestColumns+`, number FROM rounds JOIN contests ON id = contest WHERE room = $1 ORDER BY number`, code)
}
