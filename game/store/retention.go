package store

import (
	"cmp"
	"context"
	"log/slog"
	"time"
)

// expiries says which rows have not been used since the time $1. They stand in
// the order in which they free each other, and what hangs on a row goes with it.
var expiries = []struct{ table, key, unused string }{
	{"rooms", "code", `used < $1
		AND NOT EXISTS (SELECT 1 FROM runs WHERE id = vote AND updated >= $1)
		AND NOT EXISTS (SELECT 1 FROM rounds JOIN entries USING (contest) WHERE room = code AND updated >= $1)`},
	{"runs", "id", `updated < $1 AND id NOT IN (SELECT vote FROM rooms)`},
	{"contests", "id", `created < $1
		AND NOT EXISTS (SELECT 1 FROM rounds WHERE contest = contests.id)
		AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = contests.id AND updated >= $1)`},
	{"nicknames", "player", `chosen < $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE owner = player)`},
	{"sightings", "player", `met < $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE owner = player)`},
}

// Retain deletes what has not been used for the period, at once and then every
// hour, until ctx ends.
func (db *DB) Retain(ctx context.Context, period time.Duration, log *slog.Logger) {
	for ; ctx.Err() == nil; pause(ctx, time.Hour) {
		deleted, err := db.prune(ctx, time.Now().Add(-period))
		if err != nil && ctx.Err() == nil {
			log.Error("cannot delete what has expired", "error", err)
		}
		if len(deleted) > 0 {
			log.Info("deleted what had expired", "counts", deleted)
		}
	}
}

// prune deletes what has not been used since a time, and counts it by table.
func (db *DB) prune(ctx context.Context, since time.Time) (map[string]int, error) {
	deleted := map[string]int{}
	for _, e := range expiries {
		keys, err := all(ctx, db, scanText, `SELECT DISTINCT `+e.key+` FROM `+e.table+` WHERE `+e.unused, since.UnixMicro())
		if err != nil {
			return deleted, err
		}
		// One write each, so that moves get in between. It asks again, since one
		// of those moves may have been on this very run.
		for _, key := range keys {
			err := cmp.Or(ctx.Err(), db.exec(`DELETE FROM `+e.table+` WHERE `+e.key+` = $2 AND `+e.unused, since.UnixMicro(), key))
			if err != nil {
				return deleted, err
			}
			deleted[e.table]++
		}
	}
	return deleted, nil
}
