package store

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const selectPark = `SELECT parks.id, api_key, parks.owner, run FROM parks `

func scanPark(row scanner) (park play.Park, err error) {
	err = row.Scan(&park.ID, &park.Key, &park.Owner, &park.Run)
	return park, err
}

// CreatePark implements [play.ParkStore].
func (db *DB) CreatePark(_ context.Context, park play.Park, run game.Run, change play.Change) error {
	return db.writer.write(func(tx *tx) error {
		err := tx.must(play.ErrStale, `INSERT INTO parks (id, api_key, owner, run) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			park.ID, park.Key, park.Owner, park.Run)
		if err != nil {
			return err
		}
		return tx.insertRun(run, change)
	})
}

// ResetPark implements [play.ParkStore].
func (db *DB) ResetPark(_ context.Context, park play.Park, run game.Run) error {
	return db.writer.write(func(tx *tx) error {
		if err := tx.must(play.ErrStale, `UPDATE parks SET run = $1 WHERE id = $2 AND run = $3`, run.ID, park.ID, park.Run); err != nil {
			return err
		}
		if err := tx.insertRun(run, play.Change{}); err != nil {
			return err
		}
		_, err := tx.exec(`DELETE FROM runs WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM replays WHERE run = $1)`, park.Run)
		return err
	})
}

// Park implements [play.ParkStore].
func (db *DB) Park(ctx context.Context, id play.ParkID) (play.Park, error) {
	return one(ctx, db, scanPark, selectPark+`WHERE id = $1`, id)
}

// ParkByKey implements [play.ParkStore].
func (db *DB) ParkByKey(ctx context.Context, key string) (play.Park, error) {
	return one(ctx, db, scanPark, selectPark+`WHERE api_key = $1`, key)
}

// LatestPark implements [play.ParkStore].
func (db *DB) LatestPark(ctx context.Context, owner game.PlayerID) (play.Park, error) {
	return one(ctx, db, scanPark, selectPark+`JOIN runs ON runs.id = run WHERE parks.owner = $1 ORDER BY updated DESC LIMIT 1`, owner)
}
