package play

import (
	"context"
	"errors"
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
)

// Park is a lasting place for a run that can be reset and reached with a key.
type Park struct {
	ID    ParkID
	Key   string
	Owner game.PlayerID
	// Run is the current one. A reset replaces it.
	Run game.RunID
}

// ParkID names a park. It is the id of the park's first run, and the ids of its
// later runs only add to it, so the address of any of them still finds the park.
type ParkID string

// parkOf cuts "dino-abc-xyz" to "dino-abc".
func parkOf(id game.RunID) ParkID {
	name, rest, _ := strings.Cut(string(id), "-")
	token, _, _ := strings.Cut(rest, "-")
	return ParkID(name + "-" + token)
}

// openOwner owns the server's open park. No cookie can name it.
const openOwner game.PlayerID = "open"

// Open reports whether this is the open park, which is anyone's who is local.
func (p Park) Open() bool { return p.Owner == openOwner }

// Actor returns who acts for whoever has been let into the park.
func (p Park) Actor() Actor { return Actor{Player: p.Owner} }

// ParkStore keeps parks on disk, on the same terms as a [Store]. Deleting a
// park's current run deletes the park.
type ParkStore interface {
	// CreatePark stores a park with its first run, or returns [ErrStale] if
	// there is one with that id.
	CreatePark(ctx context.Context, park Park, run game.Run, change Change) error
	// ResetPark gives the park a new run and deletes its old one unless that
	// is shared. It returns [ErrStale] if park.Run is no longer the current one.
	ResetPark(ctx context.Context, park Park, run game.Run) error

	// These return [ErrNotFound] if there is no such park.
	Park(ctx context.Context, id ParkID) (Park, error)
	ParkByKey(ctx context.Context, key string) (Park, error)
	LatestPark(ctx context.Context, owner game.PlayerID) (Park, error)
}

// Parks serves the parks of one table.
type Parks[C, M any, S game.State[M]] struct {
	store ParkStore
	table *Table[C, M, S]
	// blank is the settings of an empty park.
	blank C
}

// NewParks returns the table's parks, which a reset gives the blank settings.
func NewParks[C, M any, S game.State[M]](store ParkStore, table *Table[C, M, S], blank C) *Parks[C, M, S] {
	return &Parks[C, M, S]{store: store, table: table, blank: blank}
}

// Start is [Table.Start] for a run that gets a park around it.
func (ps *Parks[C, M, S]) Start(ctx context.Context, actor Actor, from Origin, settings C, moves []M) (game.Run, error) {
	return ps.create(ctx, game.NewRunID(ps.table.Name()), actor, from, settings, moves)
}

func (ps *Parks[C, M, S]) create(ctx context.Context, id game.RunID, actor Actor, from Origin, settings C, moves []M) (game.Run, error) {
	return ps.table.start(ctx, id, actor, from, settings, moves, func(run game.Run, change Change) error {
		return ps.store.CreatePark(ctx, Park{ID: parkOf(id), Key: game.Token(), Owner: run.Owner, Run: id}, run, change)
	})
}

// Of returns the park that a run is or was in. It checks no ownership.
func (ps *Parks[C, M, S]) Of(ctx context.Context, id game.RunID) (Park, error) {
	return ps.store.Park(ctx, parkOf(id))
}

// ByKey returns the park that the key opens.
func (ps *Parks[C, M, S]) ByKey(ctx context.Context, key string) (Park, error) {
	return ps.store.ParkByKey(ctx, key)
}

// Latest returns the actor's most recently played park.
func (ps *Parks[C, M, S]) Latest(ctx context.Context, actor Actor) (Park, error) {
	return ps.store.LatestPark(ctx, actor.Player)
}

// Open returns the server's open park, and makes it on first use.
func (ps *Parks[C, M, S]) Open(ctx context.Context) (Park, error) {
	id := game.RunID(ps.table.Name() + "-" + string(openOwner))
	if park, err := ps.Of(ctx, id); !errors.Is(err, ErrNotFound) {
		return park, err
	}
	if _, err := ps.create(ctx, id, Actor{Player: openOwner}, Origin{}, ps.blank, nil); err != nil && !errors.Is(err, ErrStale) {
		return Park{}, err
	}
	return ps.Of(ctx, id)
}

// Reset swaps the park's run for an empty one, at once and at any limit.
func (ps *Parks[C, M, S]) Reset(ctx context.Context, park Park) error {
	return ps.Follow(ctx, park, func(park Park) error {
		id := game.RunID(string(park.ID) + "-" + game.Token()[:8])
		_, err := ps.table.start(ctx, id, park.Actor(), Origin{}, ps.blank, nil, func(run game.Run, _ Change) error {
			return ps.store.ResetPark(ctx, park, run)
		})
		if err == nil {
			ps.table.seats.remove(park.Run)
		}
		return err
	})
}

// Follow calls act on the park, and again whenever it failed because a reset
// took the run away under it.
func (ps *Parks[C, M, S]) Follow(ctx context.Context, park Park, act func(Park) error) error {
	for {
		err := act(park)
		if !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrStale) {
			return err
		}
		now, lookupErr := ps.store.Park(ctx, park.ID)
		if lookupErr != nil {
			return lookupErr
		}
		if now.Run == park.Run {
			return err
		}
		park = now
	}
}
