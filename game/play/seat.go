package play

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/menagerie-arcade/menagerie/game"
)

// seat is one run in memory. Its lock covers applying, committing and
// rendering. Two seats for one run, after an eviction or on two servers, do no
// harm: the store takes each move number once.
type seat[S any] struct {
	sync.Mutex
	run   game.Run
	state S
	// sound says that state is exactly the first run.Moves stored moves.
	sound bool
	// met is what this seat has stored of its owner's sightings.
	met []string
}

// sit returns the run's seat, locked.
func (t *Table[C, M, S]) sit(id game.RunID) *seat[S] {
	s := t.seats.find(id)
	s.Lock()
	return s
}

// leave unlocks a seat, and gives it up if no run was ever loaded into it.
func (t *Table[C, M, S]) leave(id game.RunID, s *seat[S]) {
	if s.run.ID == "" {
		t.seats.remove(id)
	} else {
		t.seats.reweigh(id, s)
	}
	s.Unlock()
}

// catchUp brings the seat level with the store, replaying only what it lacks.
func (t *Table[C, M, S]) catchUp(ctx context.Context, actor Actor, id game.RunID, s *seat[S]) error {
	run, err := t.hall.Run(ctx, actor, id)
	if err != nil {
		return err
	}
	if !s.sound || s.run.Moves > run.Moves {
		if s.state, err = t.begin(run); err != nil {
			s.sound = false
			return err
		}
		s.run.Moves = 0
	}
	s.sound = false
	if err := t.replay(ctx, id, s.state, s.run.Moves, run.Moves, nil); err != nil {
		return err
	}
	s.run, s.sound = run, true
	return nil
}

// Replay returns a private copy of the run's state after n moves, or after all
// of them for [Head]. If each is not nil, it is called after every move.
func (t *Table[C, M, S]) Replay(ctx context.Context, actor Actor, id game.RunID, n int, each func(M, S)) (S, error) {
	var state S
	run, err := t.hall.Run(ctx, actor, id)
	if err != nil {
		return state, err
	}
	if n == Head {
		n = run.Moves
	}
	if err := game.InRange("n", n, 0, run.Moves); err != nil {
		return state, err
	}
	if state, err = t.begin(run); err != nil {
		return state, err
	}
	return state, t.replay(ctx, id, state, 0, n, each)
}

// Moves returns up to limit of the run's moves, from number first on.
func (t *Table[C, M, S]) Moves(ctx context.Context, actor Actor, id game.RunID, first, limit int) ([]M, error) {
	if _, err := t.hall.Run(ctx, actor, id); err != nil {
		return nil, err
	}
	stored, err := t.hall.store.Moves(ctx, id, first, first+limit)
	if err != nil {
		return nil, err
	}
	return t.Decode(id, stored)
}

// Decode reads the stored moves of a run.
func (t *Table[C, M, S]) Decode(id game.RunID, stored []json.RawMessage) ([]M, error) {
	moves := make([]M, len(stored))
	for i, encoded := range stored {
		if err := json.Unmarshal(encoded, &moves[i]); err != nil {
			return nil, damaged(id, err)
		}
	}
	return moves, nil
}

// begin returns the run's state before its first move.
func (t *Table[C, M, S]) begin(run game.Run) (state S, err error) {
	var settings C
	if err := json.Unmarshal(run.Settings, &settings); err != nil {
		return state, damaged(run.ID, err)
	}
	if state, err = t.rules.New(run.Version, settings, run.Seed); err != nil {
		return state, damaged(run.ID, err)
	}
	return state, nil
}

// replay applies the stored moves from first up to end, in its client's turn.
func (t *Table[C, M, S]) replay(ctx context.Context, id game.RunID, state S, first, end int, each func(M, S)) error {
	if first == end {
		return nil
	}
	return t.hall.InTurn(ctx, func(ctx context.Context) error { return t.replayNow(ctx, id, state, first, end, each) })
}

func (t *Table[C, M, S]) replayNow(ctx context.Context, id game.RunID, state S, first, end int, each func(M, S)) error {
	stored, err := t.hall.store.Moves(ctx, id, first, end)
	if err != nil {
		return err
	}
	if len(stored) != end-first {
		return ErrNotFound // deleted since its row was read
	}
	for encoded := range paced(ctx, t.hall.turns, stored) {
		var move M
		if err := json.Unmarshal(encoded, &move); err != nil {
			return damaged(id, err)
		}
		if err := state.Apply(move); err != nil {
			return damaged(id, err)
		}
		if each != nil {
			each(move, state)
		}
	}
	return ctx.Err()
}

// damaged reports a stored run that does not replay. The cause is not wrapped,
// lest it pass for a refusal of what the player just asked.
func damaged(id game.RunID, cause error) error {
	return fmt.Errorf("stored run %s does not replay: %s", id, cause.Error())
}
