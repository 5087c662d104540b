package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const runColumns = `id, owner, version, seed, started, updated, moves, size,
	mode, status, score, done, total, assisted, settings, contest`

func scanRun(row scanner) (game.Run, error) {
	var (
		run              game.Run
		seed, settings   []byte
		started, updated int64
	)
	err := row.Scan(&run.ID, &run.Owner, &run.Version, &seed, &started, &updated, &run.Moves, &run.Size,
		&run.Mode, &run.Status, &run.Score, &run.Done, &run.Total, &run.Assisted, &settings, &run.Contest)
	if err != nil {
		return run, err
	}
	run.Settings, run.Started, run.Updated = settings, time.UnixMicro(started), time.UnixMicro(updated)
	return run, run.Seed.UnmarshalText(seed)
}

// CreateRun implements [play.Store].
func (db *DB) CreateRun(_ context.Context, run game.Run, change play.Change) error {
	return db.writer.write(func(tx *tx) error { return tx.insertRun(run, change) })
}

func (t *tx) insertRun(run game.Run, change play.Change) error {
	_, err := t.exec(`INSERT INTO runs (game, `+runColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`,
		run.ID.Game(), run.ID, run.Owner, run.Version, run.Seed.String(),
		run.Started.UnixMicro(), run.Updated.UnixMicro(), run.Moves, run.Size,
		run.Mode, run.Status, run.Score, run.Done, run.Total, run.Assisted, string(run.Settings), run.Contest)
	if err != nil {
		return err
	}
	return t.insertChange(run, change)
}

// insertChange stores what has led to the run as it now stands.
func (t *tx) insertChange(run game.Run, change play.Change) error {
	if err := t.addMoves(run.ID, run.Moves-len(change.Moves), change.Moves); err != nil {
		return err
	}
	return t.insertSightings(run, change.Met)
}

// addMoves takes one statement even for a whole import, since all other writes
// wait for it.
func (t *tx) addMoves(id game.RunID, first int, moves []json.RawMessage) (err error) {
	switch len(moves) {
	case 0:
	case 1:
		_, err = t.exec(`INSERT INTO moves (run, n, move) VALUES ($1, $2, $3)`, id, first, string(moves[0]))
	default:
		texts := make([]string, len(moves))
		for i, move := range moves {
			texts[i] = string(move)
		}
		array, _ := json.Marshal(texts) // strings always encode
		_, err = t.exec(t.insertMoves, id, first, string(array))
	}
	return err
}

// AppendMoves implements [play.Store].
func (db *DB) AppendMoves(_ context.Context, run game.Run, change play.Change) error {
	first := run.Moves - len(change.Moves)
	return db.writer.write(func(tx *tx) error {
		err := tx.must(play.ErrStale, `UPDATE runs SET updated = $1, moves = $2, size = $3,
			mode = $4, status = $5, score = $6, done = $7, total = $8, assisted = assisted OR $9
			WHERE id = $10 AND moves = $11`,
			run.Updated.UnixMicro(), run.Moves, run.Size,
			run.Mode, run.Status, run.Score, run.Done, run.Total, run.Assisted, run.ID, first)
		if err == nil && run.Contest != "" {
			err = tx.updateEntry(run)
		}
		if err != nil {
			return err
		}
		return tx.insertChange(run, change)
	})
}

// MarkAssisted implements [play.Store].
func (db *DB) MarkAssisted(_ context.Context, id game.RunID) error {
	return db.writer.write(func(tx *tx) error {
		if err := tx.must(play.ErrNotFound, `UPDATE runs SET assisted = TRUE WHERE id = $1`, id); err != nil {
			return err
		}
		_, err := tx.exec(`UPDATE entries SET assisted = TRUE WHERE (contest, player) IN (
			SELECT contest, runs.owner FROM runs JOIN contests ON contests.id = contest WHERE runs.id = $1 AND kind = $2)`, id, play.Challenge)
		return err
	})
}

// DeleteRun implements [play.Store].
func (db *DB) DeleteRun(_ context.Context, owner game.PlayerID, id game.RunID) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrNotFound, `DELETE FROM runs WHERE id = $1 AND owner = $2`, id, owner)
	})
}

// Run implements [play.Store].
func (db *DB) Run(ctx context.Context, id game.RunID) (game.Run, error) {
	return one(ctx, db, scanRun, `SELECT `+runColumns+` FROM runs WHERE id = $1`, id)
}

// Moves implements [play.Store].
func (db *DB) Moves(ctx context.Context, id game.RunID, first, end int) ([]json.RawMessage, error) {
	scan := func(row scanner) (json.RawMessage, error) { return scanBytes(row) }
	return all(ctx, db, scan, `SELECT move FROM moves WHERE run = $1 AND n >= $2 AND n < $3 ORDER BY n`, id, first, end)
}

// Runs implements [play.Store].
func (db *DB) Runs(ctx context.Context, query play.Query) ([]game.Run, error) {
	return all(ctx, db, scanRun, `SELECT `+runColumns+` FROM runs
		WHERE owner = $1 AND $3 = (status <> $2 OR EXISTS (
			SELECT 1 FROM contests WHERE contests.id = runs.contest AND kind = $6 AND closes <> 0 AND closes <= $7))
		ORDER BY updated DESC, id LIMIT $4 OFFSET $5`,
		query.Owner, game.Playing, query.Over, query.Limit, query.Offset, play.Round, time.Now().UnixMicro())
}

// Bests implements [play.Store].
func (db *DB) Bests(ctx context.Context, owner game.PlayerID) ([]game.Run, error) {
	return all(ctx, db, scanRun, `SELECT `+runColumns+` FROM (
			SELECT *, row_number() OVER (PARTITION BY game, mode ORDER BY score DESC, updated) AS place
			FROM runs WHERE owner = $1 AND status <> $2 AND NOT assisted
		) AS ranked WHERE place = 1 ORDER BY game, total, mode`, owner, game.Playing)
}
