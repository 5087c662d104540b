package play

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
)

// DeviceLinkLife is how long a [DeviceLink] can be used.
const DeviceLinkLife = 10 * time.Minute

// ErrDeviceLink refuses a link that has been used, has run out or never was.
const ErrDeviceLink game.Code = "device_link"

// DeviceLink lets one other browser become a player too.
type DeviceLink struct {
	Token   string
	Player  game.PlayerID
	Expires time.Time
}

// Belongings counts what a browser would leave behind if it became another player.
type Belongings struct{ Runs, Rooms int }

// DeviceStore keeps device links. It returns [ErrDeviceLink] for one that is
// unknown or has expired.
type DeviceStore interface {
	// CreateDeviceLink stores a link in place of any other that its player has.
	CreateDeviceLink(ctx context.Context, link DeviceLink) error
	DeviceLink(ctx context.Context, token string) (DeviceLink, error)
	// SpendDeviceLink deletes a link. Unless from is "", it also gives the link's
	// player all that is from's, but for a seat or an entry where they have their
	// own. If limited, it returns [ErrAllowance] for more than a player may store.
	SpendDeviceLink(ctx context.Context, link DeviceLink, from game.PlayerID, limited bool) error
	DeleteDeviceLink(ctx context.Context, player game.PlayerID) error
	Belongings(ctx context.Context, player game.PlayerID) (Belongings, error)
}

// Devices carries a player from one browser to another.
type Devices struct {
	store DeviceStore
	meter *Meter
	now   func() time.Time
}

// NewLink returns a new link to the player, and ends their earlier one.
func (d *Devices) NewLink(ctx context.Context, player game.PlayerID) (DeviceLink, error) {
	link := DeviceLink{Token: game.Token(), Player: player, Expires: d.now().Add(DeviceLinkLife)}
	if err := d.meter.Charge(ctx, len(link.Token)); err != nil {
		return DeviceLink{}, err
	}
	return link, d.store.CreateDeviceLink(ctx, link)
}

// Find returns a link that can still be used. It does not spend it.
func (d *Devices) Find(ctx context.Context, token string) (DeviceLink, error) {
	return d.store.DeviceLink(ctx, token)
}

// Spend uses a link up. Of two browsers that try at once, only one succeeds.
func (d *Devices) Spend(ctx context.Context, link DeviceLink) error {
	return d.store.SpendDeviceLink(ctx, link, "", false)
}

// SpendAndMerge is [Devices.Spend] for a browser that brings along what it has as
// another player. If that cannot be done, the link is not spent.
func (d *Devices) SpendAndMerge(ctx context.Context, link DeviceLink, from game.PlayerID) error {
	return d.store.SpendDeviceLink(ctx, link, from, clientOf(ctx).Limited)
}

// Revoke ends the player's link, if they have one.
func (d *Devices) Revoke(ctx context.Context, player game.PlayerID) error {
	return d.store.DeleteDeviceLink(ctx, player)
}

// Belongings counts a player's runs and rooms.
func (d *Devices) Belongings(ctx context.Context, player game.PlayerID) (Belongings, error) {
	return d.store.Belongings(ctx, player)
}
