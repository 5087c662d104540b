package store

import (
	"context"
	"errors"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// CreateDeviceLink implements [play.DeviceStore]. It also clears away the links
// that have expired.
func (db *DB) CreateDeviceLink(_ context.Context, link play.DeviceLink) error {
	return db.write(func(tx *tx) error {
		if err := tx.lock("device links"); err != nil {
			return err
		}
		if err := tx.exec(`DELETE FROM device_links WHERE player = $1 OR expires <= $2`, link.Player, db.Now().UnixMicro()); err != nil {
			return err
		}
		return tx.exec(`INSERT INTO device_links (player, token, expires) VALUES ($1, $2, $3)`, link.Player, link.Token, link.Expires.UnixMicro())
	})
}

// DeviceLink implements [play.DeviceStore].
func (db *DB) DeviceLink(ctx context.Context, token string) (play.DeviceLink, error) {
	scan := func(row scanner) (link play.DeviceLink, err error) {
		var expires int64
		err = row.Scan(&link.Token, &link.Player, &expires)
		link.Expires = time.UnixMicro(expires)
		return link, err
	}
	link, err := one(ctx, db, scan, `SELECT token, player, expires FROM device_links WHERE token = $1 AND expires > $2`, token, db.Now().UnixMicro())
	if errors.Is(err, play.ErrNotFound) {
		err = play.ErrDeviceLink
	}
	return link, err
}

// SpendDeviceLink implements [play.DeviceStore].
func (db *DB) SpendDeviceLink(ctx context.Context, link play.DeviceLink, from game.PlayerID, limited bool) error {
	rooms, err := all(ctx, db, scanText, `SELECT room FROM members WHERE player = $1 ORDER BY room`, from)
	if err != nil {
		return err
	}
	return db.write(func(tx *tx) error {
		if from != "" {
			if err := tx.mergePlayers(from, link.Player, rooms, limited); err != nil {
				return err
			}
		}
		return tx.must(play.ErrDeviceLink, `DELETE FROM device_links WHERE token = $1 AND expires > $2`, link.Token, db.Now().UnixMicro())
	})
}

// DeleteDeviceLink implements [play.DeviceStore].
func (db *DB) DeleteDeviceLink(_ context.Context, player game.PlayerID) error {
	return db.writeWithReserve(func(tx *tx) error { return tx.exec(`DELETE FROM device_links WHERE player = $1`, player) })
}

// Belongings implements [play.DeviceStore].
func (db *DB) Belongings(ctx context.Context, player game.PlayerID) (play.Belongings, error) {
	scan := func(row scanner) (b play.Belongings, err error) {
		err = row.Scan(&b.Runs, &b.Rooms)
		return b, err
	}
	return one(ctx, db, scan, `SELECT (SELECT count(*) FROM runs WHERE owner = $1), (SELECT count(*) FROM (
		SELECT room FROM hosts WHERE player = $1 UNION SELECT room FROM members WHERE player = $1 AND NOT removed) AS theirs)`, player)
}

// sharedRooms are those in which both players have a seat. Each seat stays with
// its player there, and so does all that was done in it.
const sharedRooms = `(SELECT room FROM members WHERE player = $1 AND room IN (SELECT room FROM members WHERE player = $2))`

const outsideSharedRooms = `contest NOT IN (SELECT contest FROM rounds WHERE room IN ` + sharedRooms + `)`

// mergeSteps give player $2 what is player $1's. The seats go last, since the
// other steps ask where they are.
var mergeSteps = []string{
	`UPDATE runs SET owner = $2 WHERE owner = $1 AND ` + outsideSharedRooms,
	`UPDATE parks SET owner = $2 WHERE owner = $1`,
	`UPDATE contests SET owner = $2 WHERE owner = $1 AND id IN (SELECT contest FROM entries WHERE player = $1)
		AND id NOT IN (SELECT contest FROM entries WHERE player = $2)`,
	`UPDATE entries SET player = $2 WHERE player = $1 AND contest NOT IN (SELECT contest FROM entries WHERE player = $2) AND ` + outsideSharedRooms,
	`UPDATE sightings SET player = $2 WHERE player = $1 AND (game, name) NOT IN (SELECT game, name FROM sightings WHERE player = $2)`,
	`UPDATE hosts SET player = $2 WHERE player = $1 AND room NOT IN (SELECT room FROM hosts WHERE player = $2)`,
	`UPDATE votes SET player = $2 WHERE player = $1 AND run IN (
		SELECT vote FROM rooms JOIN members ON room = code WHERE player = $1 AND room NOT IN ` + sharedRooms + `)`,
	`UPDATE members SET player = $2 WHERE player = $1 AND room NOT IN ` + sharedRooms,
}

// mergePlayers gives one player what is another's, who has seats in those rooms.
func (t *tx) mergePlayers(from, to game.PlayerID, rooms []string, limited bool) error {
	for _, name := range append(rooms, string(min(from, to)), string(max(from, to))) {
		if err := t.lock(name); err != nil {
			return err
		}
	}
	for _, step := range mergeSteps {
		if err := t.exec(step, from, to); err != nil {
			return err
		}
	}
	if limited {
		return t.checkAllowance(to)
	}
	return nil
}
