package play

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/menagerie-arcade/menagerie/game"
)

// catchUp brings a cached run level with the stored one, and replays only what it
// lacks. It may also be ahead, if a move has come in since the run was found.
func (r *Runner[C, M, S]) catchUp(ctx context.Context, cached *cachedRun[S], stored game.Run) (err error) {
	// The open park gets the same id again after it has expired.
	if !cached.valid || cached.run.Started.UnixMicro() != stored.Started.UnixMicro() {
		cached.valid, cached.run, cached.met = false, game.Run{}, nil
		if cached.state, err = r.begin(stored); err != nil {
			return err
		}
	}
	if cached.run.Owner != stored.Owner {
		cached.run.Owner, cached.met = stored.Owner, nil
	}
	if cached.run.Moves > stored.Moves {
		cached.run.Assisted = cached.run.Assisted || stored.Assisted
		return nil
	}
	cached.valid = false
	if err := r.replay(ctx, stored, cached.state, cached.run.Moves, stored.Moves, nil); err != nil {
		return err
	}
	cached.run, cached.valid = stored, true
	return nil
}

// Replay returns a private copy of the run's state after n moves. If each is not
// nil, it is called after every move.
func (r *Runner[C, M, S]) Replay(ctx context.Context, run Run, n int, each func(M, S)) (state S, err error) {
	if err := game.InRange("n", n, 0, run.Moves); err != nil {
		return state, err
	}
	if state, err = r.begin(run.Run); err != nil {
		return state, err
	}
	return state, r.replay(ctx, run.Run, state, 0, n, each)
}

// Moves returns up to limit of the run's moves, from number first on.
func (r *Runner[C, M, S]) Moves(ctx context.Context, run Run, first, limit int) ([]M, error) {
	stored, err := r.services.Runs.moves(ctx, run.ID, first, min(first+limit, run.Moves))
	if err != nil {
		return nil, err
	}
	moves := make([]M, len(stored))
	for i, encoded := range stored {
		if err := json.Unmarshal(encoded, &moves[i]); err != nil {
			return nil, damaged(run.ID, err)
		}
	}
	return moves, nil
}

// begin returns the run's state before its first move.
func (r *Runner[C, M, S]) begin(run game.Run) (state S, err error) {
	var settings C
	if err := json.Unmarshal(run.Settings, &settings); err != nil {
		return state, damaged(run.ID, err)
	}
	if state, err = r.Rules.New(run.Version, settings, run.Seed); err != nil {
		return state, damaged(run.ID, err)
	}
	return state, nil
}

// replay applies the stored moves from first up to end.
func (r *Runner[C, M, S]) replay(ctx context.Context, run game.Run, state S, first, end int, each func(M, S)) error {
	if first == end {
		return nil
	}
	return r.services.Queue.replay(ctx, size(run)/run.Moves*(end-first), func(ctx context.Context) error {
		moves, err := r.Moves(ctx, Run{Run: run}, first, end-first)
		if err != nil {
			return err
		}
		for _, move := range moves {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := state.Apply(move); err != nil {
				return damaged(run.ID, err)
			}
			if each != nil {
				each(move, state)
			}
		}
		return nil
	})
}

// damaged reports a stored run that does not replay. The cause is not wrapped,
// so that it cannot pass for a refusal of what the player has just asked.
func damaged(id game.RunID, cause error) error {
	return fmt.Errorf("stored run %s does not replay: %s", id, cause.Error())
}
