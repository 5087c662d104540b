package room

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
)

// Host is a room in the hands of its host. Only [Rooms.Host] gives one out, and
// nothing takes a host's right away, so what it does needs no further check.
type Host struct {
	Room
	rooms *Rooms
}

// Host returns the controls of the room, if the visitor is its host.
func (rs *Rooms) Host(access Access) (Host, error) {
	if !access.IsHost {
		return Host{}, ErrNotHost
	}
	return Host{Room: access.Room, rooms: rs}, nil
}

// Notify tells every open page of the room to look again.
func (h Host) Notify() { h.rooms.play.Notifier.Notify(h.Topic(), h.HostTopic()) }

// Set turns one of the room's switches.
func (h Host) Set(ctx context.Context, option Option, on bool) error {
	if err := game.OneOf("option", option, TypedNames, Locked, HideRanking); err != nil {
		return err
	}
	defer h.Notify()
	return h.rooms.stores.Rooms.SetOption(ctx, h.Code, option, on)
}

// Delete removes the room and all that was played in it.
func (h Host) Delete(ctx context.Context) error {
	defer h.Notify()
	return h.rooms.stores.Rooms.DeleteRoom(ctx, h.Room)
}
