package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

const (
	contestColumns = `id, kind, origin, owner, topic, closes, game, version, seed, settings`
	selectContest  = `SELECT ` + contestColumns + `, coalesce(room, ''), coalesce(number, 0)
		FROM contests LEFT JOIN rounds ON contest = id WHERE owner <> 'deleted' AND `
)

// scanRound reads a row of selectContest. Its number is 0 unless it is a round.
func (db *DB) scanRound(row scanner) (r room.Round, err error) {
	var (
		closes         int64
		seed, settings []byte
	)
	err = row.Scan(&r.ID, &r.Kind, &r.Origin, &r.Owner, &r.Topic, &closes, &r.Game, &r.Version, &seed, &settings, &r.Room, &r.Number)
	if err != nil {
		return r, err
	}
	if r.Settings = settings; closes != 0 {
		r.Closes, r.Closed = time.UnixMicro(closes), closes <= db.Now().UnixMicro()
	}
	return r, r.Seed.UnmarshalText(seed)
}

func (t *tx) insertContest(c play.Contest, now time.Time) (inserted bool, err error) {
	var closes int64
	if !c.Closes.IsZero() {
		closes = c.Closes.UnixMicro()
	}
	rows, err := t.change(`INSERT INTO contests (`+contestColumns+`, created, idle_last)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, TRUE) ON CONFLICT DO NOTHING`,
		c.ID, c.Kind, c.Origin, c.Owner, c.Topic, closes, c.Game, c.Version, c.Seed.String(), string(c.Settings), now.UnixMicro())
	return rows > 0, err
}

// CreateContest implements [play.ContestStore].
func (db *DB) CreateContest(_ context.Context, contest play.Contest, entries ...game.Run) error {
	return db.write(func(tx *tx) error {
		if inserted, err := tx.insertContest(contest, db.Now()); !inserted {
			return err
		}
		for _, run := range entries {
			if err := tx.requireOwner(run.Owner, run.ID); err != nil {
				return err
			}
			entry := play.EntryOf(run)
			if err := tx.insertEntry(contest.ID, entry, run.Updated); err != nil {
				return err
			}
			if err := tx.countEntry(contest.ID, entry, db.Now(), true); err != nil {
				return err
			}
		}
		return nil
	})
}

// contestState is what a write must know of its run's contest. It is the zero
// value for a run that is in none, or in one that has been deleted.
type contestState struct {
	kind play.ContestKind
	open bool
	// member says that the run's owner is a student in the round's room.
	member bool
	// idleLast is false in a contest from before idle entries came last.
	idleLast bool
}

// entryOf returns a run as this contest ranks it.
func (c contestState) entryOf(run game.Run) play.Entry {
	entry := play.EntryOf(run)
	entry.Idle = entry.Idle && c.idleLast
	return entry
}

// lockContest reads the state of a run's contest. For a round it first takes the
// room's lock, so that no host can close it or change its students until the commit.
func (t *tx) lockContest(run game.Run, now func() time.Time) (c contestState, err error) {
	if run.Contest == "" {
		return c, nil
	}
	if err := t.share(`SELECT room FROM rounds WHERE contest = $1`, run.Contest); err != nil {
		return c, err
	}
	err = t.row(`SELECT kind, idle_last, closes = 0 OR closes > $3,
			EXISTS (SELECT 1 FROM rounds JOIN members USING (room) WHERE contest = $1 AND player = $2 AND NOT removed)
		FROM contests WHERE id = $1 AND owner <> 'deleted'`, run.Contest, run.Owner, now().UnixMicro()).Scan(&c.kind, &c.idleLast, &c.open, &c.member)
	if errors.Is(err, sql.ErrNoRows) {
		return c, nil
	}
	return c, err
}

// Enter implements [play.ContestStore].
func (db *DB) Enter(_ context.Context, run game.Run, change play.Change) error {
	return db.write(func(tx *tx) error {
		contest, err := tx.lockContest(run, db.Now)
		switch {
		case err != nil:
			return err
		case !contest.open:
			return play.ErrClosed
		case contest.kind == play.Round && !contest.member:
			return room.ErrNotMember
		}
		entry := contest.entryOf(run)
		if err := tx.insertEntry(run.Contest, entry, run.Updated); err != nil {
			return err
		}
		if err := tx.insertRun(run, change); err != nil || contest.kind == play.Round {
			return err
		}
		return tx.countEntry(run.Contest, entry, run.Updated, true)
	})
}

// insertEntry refuses a player's second entry.
func (t *tx) insertEntry(id game.ContestID, e play.Entry, updated time.Time) error {
	return t.must(play.ErrStale, `INSERT INTO entries (contest, player, run, updated, moves, mode, status, score, done, total, assisted, idle)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		id, e.Player, e.Run, updated.UnixMicro(), e.Moves, e.Mode, e.Status, e.Score, e.Done, e.Total, e.Assisted, e.Idle)
}

// updateEntry copies a run's summary to its entry. In a round, a move either
// counts or is refused. A daily run goes on after its day, off the board.
func (t *tx) updateEntry(contest contestState, run game.Run) error {
	isRound := contest.kind == play.Round
	switch {
	case isRound && !contest.open:
		return play.ErrClosed
	case isRound && !contest.member:
		return room.ErrRemoved
	case !contest.open:
		return nil
	}
	entry := contest.entryOf(run)
	err := t.must(play.ErrReplaced, `UPDATE entries SET updated = $1, moves = $2, mode = $3, status = $4, score = $5, done = $6,
		assisted = assisted OR $7, idle = $11 WHERE contest = $8 AND player = $9 AND run = $10`,
		run.Updated.UnixMicro(), run.Moves, run.Mode, run.Status, run.Score, run.Done, run.Assisted, run.Contest, run.Owner, run.ID, entry.Idle)
	switch {
	case !isRound && errors.Is(err, play.ErrReplaced):
		return nil // the challenge has just been withdrawn, and its runs go on
	case err != nil || isRound:
		return err
	}
	return t.countEntry(run.Contest, entry, run.Updated, false)
}

// DeleteContest implements [play.ContestStore].
func (db *DB) DeleteContest(_ context.Context, owner game.PlayerID, id game.ContestID) error {
	return db.delete(func(tx *tx) error {
		return tx.must(play.ErrNotFound, deleteContests+`id = $1 AND owner = $2 AND owner <> ''`, id, owner)
	})
}

// Contest implements [play.ContestStore].
func (db *DB) Contest(ctx context.Context, id game.ContestID) (play.Contest, error) {
	round, err := one(ctx, db, db.scanRound, selectContest+`id = $1`, id)
	return round.Contest, err
}

// ContestByOrigin implements [play.ContestStore].
func (db *DB) ContestByOrigin(ctx context.Context, origin string) (play.Contest, error) {
	round, err := one(ctx, db, db.scanRound, selectContest+`origin = $1`, origin)
	return round.Contest, err
}
