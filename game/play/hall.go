package play

import (
	"context"
	"sync/atomic"

	"github.com/menagerie-arcade/menagerie/game"
)

// Hall holds the runs of all games.
type Hall struct {
	store    Store
	watchers watchers
	turns    *turns
	// cached is what the seats of all tables weigh.
	cached atomic.Int64
}

// NewHall returns a hall that keeps its runs in the store.
func NewHall(store Store) *Hall {
	return &Hall{store: store, turns: newTurns(), watchers: watchers{byTopic: map[Topic]map[chan struct{}]bool{}}}
}

// Runs lists the actor's finished runs, or those in progress, the most
// recently played first.
func (h *Hall) Runs(ctx context.Context, actor Actor, over bool, offset, limit int) ([]game.Run, error) {
	return h.store.Runs(ctx, Query{Owner: actor.Player, Over: over, Offset: offset, Limit: limit})
}

// Bests returns the actor's personal best in each game and mode.
func (h *Hall) Bests(ctx context.Context, actor Actor) ([]game.Run, error) {
	return h.store.Bests(ctx, actor.Player)
}

// Run returns one of the actor's runs.
func (h *Hall) Run(ctx context.Context, actor Actor, id game.RunID) (game.Run, error) {
	run, err := h.store.Run(ctx, id)
	if err == nil && !actor.owns(run) {
		return game.Run{}, ErrNotFound
	}
	return run, err
}

// Delete removes one of the actor's runs for good.
func (h *Hall) Delete(ctx context.Context, actor Actor, id game.RunID) error {
	if err := h.store.DeleteRun(ctx, actor.Player, id); err != nil {
		return err
	}
	h.Notify(RunTopic(id))
	return nil
}

// Best returns the personal best that a run compares with, which may be the run
// itself. It is the zero Run if there is none yet.
func (h *Hall) Best(ctx context.Context, like game.Run) (game.Run, error) {
	bests, err := h.store.Bests(ctx, like.Owner)
	for _, best := range bests {
		if best.ID.Game() == like.ID.Game() && best.Mode == like.Mode {
			return best, nil
		}
	}
	return game.Run{}, err
}
