package store

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const contestColumns = `id, kind, origin, owner, topic, closes, game, version, seed, settings`

// scanContest reads contestColumns, and any that follow into more.
func scanContest(row scanner, more ...any) (c play.Contest, err error) {
	var (
		closes         int64
		seed, settings []byte
	)
	if err := row.Scan(append([]any{&c.ID, &c.Kind, &c.Origin, &c.Owner, &c.Topic, &closes, &c.Game, &c.Version, &seed, &settings}, more...)...); err != nil {
		return c, err
	}
	if c.Settings = settings; closes != 0 {
		c.Closes = time.UnixMicro(closes)
	}
	return c, c.Seed.UnmarshalText(seed)
}

func (t *tx) insertContest(c play.Contest) (inserted bool, err error) {
	var closes int64
	if !c.Closes.IsZero() {
		closes = c.Closes.UnixMicro()
	}
	rows, err := t.exec(`INSERT INTO contests (`+contestColumns+`, created)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
		c.ID, c.Kind, c.Origin, c.Owner, c.Topic, closes, c.Game, c.Version, c.Seed.String(), string(c.Settings), time.Now().UnixMicro())
	return rows > 0, err
}

// insertEntry refuses a second entry, and one in a contest that is gone.
func (t *tx) insertEntry(id game.ContestID, run game.Run) error {
	return t.must(play.ErrStale, `INSERT INTO entries (contest, player, run, updated, moves, mode, status, score, done, total, assisted)
		SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 FROM contests WHERE id = $1 ON CONFLICT DO NOTHING`,
		id, run.Owner, run.ID, run.Updated.UnixMicro(), run.Moves, run.Mode, run.Status, run.Score, run.Done, run.Total, run.Assisted)
}

func (t *tx) updateEntry(run game.Run) error {
	_, err := t.exec(`UPDATE entries SET updated = $1, moves = $2, mode = $3, status = $4, score = $5, done = $6, assisted = assisted OR $7
		WHERE contest = $8 AND player = $9 AND run = $10 AND EXISTS (SELECT 1 FROM contests WHERE id = $8 AND (closes = 0 OR closes > $1))`,
		run.Updated.UnixMicro(), run.Moves, run.Mode, run.Status, run.Score, run.Done, run.Assisted, run.Contest, run.Owner, run.ID)
	return err
}

// CreateContest implements [play.ContestStore].
func (db *DB) CreateContest(_ context.Context, contest play.Contest, entries ...game.Run) error {
	return db.writer.write(func(tx *tx) error {
		inserted, err := tx.insertContest(contest)
		for i := 0; inserted && err == nil && i < len(entries); i++ {
			err = tx.insertEntry(contest.ID, entries[i])
		}
		return err
	})
}

// Enter implements [play.ContestStore].
func (db *DB) Enter(_ context.Context, run game.Run, change play.Change) error {
	return db.writer.write(func(tx *tx) error {
		if err := tx.insertEntry(run.Contest, run); err != nil {
			return err
		}
		return tx.insertRun(run, change)
	})
}

// DeleteContest implements [play.ContestStore].
func (db *DB) DeleteContest(_ context.Context, owner game.PlayerID, id game.ContestID) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrNotFound, `DELETE FROM contests WHERE id = $1 AND owner = $2 AND owner <> ''`, id, owner)
	})
}

func (db *DB) contestWhere(ctx context.Context, column, value string) (play.Contest, error) {
	scan := func(row scanner) (play.Contest, error) { return scanContest(row) }
	return one(ctx, db, scan, `SELECT `+contestColumns+` FROM contests WHERE `+column+` = $1`, value)
}

// Contest implements [play.ContestStore].
func (db *DB) Contest(ctx context.Context, id game.ContestID) (play.Contest, error) {
	return db.contestWhere(ctx, "id", string(id))
}

// ContestByOrigin implements [play.ContestStore].
func (db *DB) ContestByOrigin(ctx context.Context, origin string) (play.Contest, error) {
	return db.contestWhere(ctx, "origin", origin)
}

const selectEntry = `SELECT player, coalesce(name, ''), run, moves, mode, status, score, done, total, assisted
	FROM entries LEFT JOIN nicknames USING (player) WHERE contest = $1 `

func scanEntry(row scanner) (e play.Entry, err error) {
	err = row.Scan(&e.Player, &e.Name, &e.Run, &e.Moves, &e.Mode, &e.Status, &e.Score, &e.Done, &e.Total, &e.Assisted)
	return e, err
}

// Entries implements [play.ContestStore].
func (db *DB) Entries(ctx context.Context, id game.ContestID) ([]play.Entry, error) {
	return all(ctx, db, scanEntry, selectEntry+`ORDER BY score DESC, updated`, id)
}

// Entry implements [play.ContestStore].
func (db *DB) Entry(ctx context.Context, id game.ContestID, player game.PlayerID) (play.Entry, error) {
	return one(ctx, db, scanEntry, selectEntry+`AND player = $2`, id, player)
}
