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
