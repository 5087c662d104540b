package play

import (
	"context"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
)

// Sighting is a kind of creature, enemy, species or folk that a player has met.
type Sighting struct{ Game, Name string }

// SightingStore reads what [Change.Met] has stored.
type SightingStore interface {
	Sightings(ctx context.Context, player game.PlayerID) ([]Sighting, error)
}

// Sightings returns all that the actor has met, also in runs deleted since.
func (h *Hall) Sightings(ctx context.Context, actor Actor) ([]Sighting, error) {
	return h.store.Sightings(ctx, actor.Player)
}

// Spot makes the table store what its players meet. inView names the kinds that
// a state shows, and is asked at the start and after every move. Call Spot
// before the table is used.
func (t *Table[C, M, S]) Spot(inView func(S) []string) { t.inView = inView }

// look adds to a change what the seat shows for the first time.
func (t *Table[C, M, S]) look(s *seat[S], change *Change) {
	if t.inView == nil {
		return
	}
	for _, name := range t.inView(s.state) {
		if !slices.Contains(s.met, name) && !slices.Contains(change.Met, name) {
			change.Met = append(change.Met, name)
		}
	}
}
