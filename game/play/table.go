package play

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Head stands for the move number of a caller who has none, such as an API
// client: the move goes after whatever is there.
const Head = -1

// Table serves the runs of one game. It is safe for concurrent use, also
// beside other servers on the same database.
type Table[C, M any, S game.State[M]] struct {
	hall  *Hall
	rules game.Rules[C, M, S]
	seats *seats[S]
	// inView may be nil; see [Table.Spot].
	inView func(S) []string
}

// NewTable returns the hall's table for a game.
func NewTable[C, M any, S game.State[M]](hall *Hall, rules game.Rules[C, M, S]) *Table[C, M, S] {
	return &Table[C, M, S]{hall: hall, rules: rules, seats: newSeats[S](&hall.cached)}
}

// Name returns the name of the table's game.
func (t *Table[C, M, S]) Name() string { return t.rules.Name }

// Origin says how a run comes to be.
type Origin struct {
	Seed dice.Seed
	// Version is that of the rules, or 0 for the latest.
	Version  int
	Assisted bool
	contest  game.ContestID
}

// Batch is one or more moves that are stored together or not at all.
type Batch[M any] struct {
	// Moves is read one move at a time, each applied before the next is asked
	// for, so a strategy can look at the state as it goes.
	Moves iter.Seq[M]
	// Assisted marks the run as helped.
	Assisted bool
}

// Just returns a batch of the given moves.
func Just[M any](moves ...M) Batch[M] { return Batch[M]{Moves: slices.Values(moves)} }

// Always chooses the same move for [Table.Move], whatever the state.
func Always[S, M any](move M) func(S) (Batch[M], error) {
	return func(S) (Batch[M], error) { return Just(move), nil }
}

// Start stores a new run for the actor, with the given moves already played.
func (t *Table[C, M, S]) Start(ctx context.Context, actor Actor, from Origin, settings C, moves []M) (game.Run, error) {
	return t.start(ctx, game.NewRunID(t.Name()), actor, from, settings, moves, func(run game.Run, change Change) error {
		return t.hall.store.CreateRun(ctx, run, change)
	})
}

// start builds a new run in memory, and seats it once save has stored it.
func (t *Table[C, M, S]) start(
	ctx context.Context, id game.RunID, actor Actor, from Origin, settings C, moves []M, save func(game.Run, Change) error,
) (game.Run, error) {
	version := cmp.Or(from.Version, t.rules.Version)
	state, err := t.rules.New(version, settings, from.Seed)
	if err != nil {
		return game.Run{}, err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return game.Run{}, fmt.Errorf("encoding settings: %w", err)
	}
	s := &seat[S]{state: state, run: game.Run{
		ID: id, Owner: actor.Player, Version: version, Settings: encoded, Contest: from.contest,
		Seed: from.Seed, Assisted: from.Assisted, Started: time.Now(),
	}}
	change, err := t.open(ctx, s, moves)
	if err != nil {
		return game.Run{}, err
	}
	run := s.run
	if err := save(run, change); err != nil {
		return game.Run{}, err
	}
	s.sound, s.met = true, change.Met
	t.seats.add(id, s)
	t.hall.Notify(RunTopic(id))
	return run, nil
}

// open plays the moves that a new run starts with, which may be a whole import.
func (t *Table[C, M, S]) open(ctx context.Context, s *seat[S], moves []M) (change Change, err error) {
	if len(moves) == 0 {
		return t.apply(s, Just[M]())
	}
	err = t.hall.InTurn(ctx, func(ctx context.Context) error {
		change, err = t.apply(s, Batch[M]{Moves: paced(ctx, t.hall.turns, moves)})
		if _, refused := game.AsRefusal(err); refused && !errors.Is(err, ErrTooManyMoves) && !errors.Is(err, ErrRunTooLarge) {
			return game.Refusal{Code: ErrBadOpening, N: s.run.Moves + 1}
		}
		return cmp.Or(err, ctx.Err())
	})
	return change, err
}

// Show calls show with the run as it stands. The run is locked meanwhile, so
// show should only render into a buffer, and must not keep the state.
func (t *Table[C, M, S]) Show(ctx context.Context, actor Actor, id game.RunID, show func(game.Run, S) error) error {
	s := t.sit(id)
	defer t.leave(id, s)
	if err := t.catchUp(ctx, actor, id, s); err != nil {
		return err
	}
	return show(s.run, s.state)
}

// Move applies and stores the batch that choose returns, and then calls show
// as [Table.Show] does. n is how many moves the caller believes the run to
// have, or [Head]; if it is wrong, the answer is [ErrStale]. Move may call
// choose more than once.
func (t *Table[C, M, S]) Move(
	ctx context.Context, actor Actor, id game.RunID, n int,
	choose func(S) (Batch[M], error), show func(game.Run, S) error,
) error {
	s := t.sit(id)
	defer t.leave(id, s)

	// The seat is only a guess at the run. The first try trusts it, since the
	// store will not take a move that does not follow on. A refusal has no such
	// check, so it counts only once the seat has caught up.
	for trusting := s.sound && actor.owns(s.run); ; trusting = false {
		if !trusting {
			if err := t.catchUp(ctx, actor, id, s); err != nil {
				return err
			}
		}
		err := t.try(ctx, s, n, choose)
		if err == nil {
			return show(s.run, s.state)
		}
		lostRace := n == Head && errors.Is(err, ErrStale)
		if errors.Is(err, ErrUnavailable) || !trusting && !lostRace {
			return err
		}
	}
}

// try plays and stores one batch on the seat as it is.
func (t *Table[C, M, S]) try(ctx context.Context, s *seat[S], n int, choose func(S) (Batch[M], error)) error {
	if n != Head && n != s.run.Moves {
		return ErrStale
	}
	if s.run.Over() {
		return game.ErrOver
	}
	contest, err := t.hall.Contest(ctx, s.run.Contest)
	if err != nil {
		return err
	}
	if contest.Halted() {
		return ErrClosed
	}
	batch, err := choose(s.state)
	if err != nil {
		return err
	}
	if batch.Assisted && contest.Sealed() {
		return ErrSealed
	}
	change, err := t.apply(s, batch)
	if err != nil {
		return err
	}
	if err := t.hall.store.AppendMoves(ctx, s.run, change); err != nil {
		return err
	}
	s.sound, s.met = true, append(s.met, change.Met...)
	t.hall.Notify(RunTopic(s.run.ID), contest.Topic)
	return nil
}

// apply plays a batch on the seat and returns it as it is stored.
// From the first accepted move on, the seat is ahead of the store and unsound.
func (t *Table[C, M, S]) apply(s *seat[S], batch Batch[M]) (change Change, _ error) {
	if s.met == nil {
		t.look(s, &change)
	}
	for move := range batch.Moves {
		encoded, err := json.Marshal(move)
		if err != nil {
			return Change{}, fmt.Errorf("encoding move: %w", err)
		}
		if err := t.checkRoom(s.run, move, len(encoded)); err != nil {
			return Change{}, err
		}
		wasSound := s.sound
		s.sound = false // and it stays so if the rules panic
		if err := s.state.Apply(move); err != nil {
			if _, refused := game.AsRefusal(err); refused {
				s.sound = wasSound
			}
			return Change{}, err
		}
		s.run.Moves++
		s.run.Size += len(encoded)
		change.Moves = append(change.Moves, encoded)
		t.look(s, &change)
	}
	s.run.Summary = s.state.Summary()
	s.run.Assisted = s.run.Assisted || batch.Assisted
	s.run.Updated = time.Now()
	return change, nil
}

// checkRoom refuses a move that would take the run past its limits, unless the
// move gives the run up.
func (t *Table[C, M, S]) checkRoom(run game.Run, move M, size int) error {
	switch {
	case t.rules.Quits != nil && t.rules.Quits(move):
		return nil
	case run.Moves >= MaxMoves:
		return game.Refusal{Code: ErrTooManyMoves, N: MaxMoves}
	case run.Size+size > MaxSize:
		return game.Refusal{Code: ErrRunTooLarge, N: MaxSize >> 20}
	}
	return nil
}
