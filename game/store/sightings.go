package store

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

func (t *tx) insertSightings(run game.Run, names []string) error {
	for _, name := range names {
		_, err := t.exec(`INSERT INTO sightings (player, game, name, met) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			run.Owner, run.ID.Game(), name, run.Updated.UnixMicro())
		if err != nil {
			return err
		}
	}
	return nil
}

// Sightings implements [play.SightingStore].
func (db *DB) Sightings(ctx context.Context, player game.PlayerID) ([]play.Sighting, error) {
	scan := func(row scanner) (s play.Sighting, err error) {
		err = row.Scan(&s.Game, &s.Name)
		return s, err
	}
	return all(ctx, db, scan, `SELECT game, name FROM sightings WHERE player = $1`, player)
}
