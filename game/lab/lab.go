// Package lab plays built-in strategies over many seeded games, through the
// real rules, and compares how they do.
package lab

import (
	"context"
	"math"
	"runtime"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// A game that has not ended by itself is stopped at either of these.
const (
	MaxMoves = 20_000
	// Horizon counts what a summary does, such as creatures, in a game of no fixed length.
	Horizon = 100
)

// Strategy is a way to play a game.
type Strategy[M, S any] struct {
	Name string
	// Choose returns a move that the rules accept. The dice are the strategy's own.
	Choose func(state S, rolls *dice.Stream) M
	// Gain is how much more a game has to go on with than at its start, which tells
	// one that will never end from one that is only long. It may be nil.
	Gain func(S) int
}

// Tally is how one strategy has done so far.
type Tally struct {
	Strategy string
	// Games counts those Won, those lost, and those stopped as Endless.
	Games, Won, Endless int
	sum, squares, gains float64
}

// Gain returns the mean gain of the endless games.
func (t Tally) Gain() int { return int(math.Round(t.gains / float64(max(t.Endless, 1)))) }

// outcome is how one game ended, or stood when it was stopped.
type outcome struct {
	game.Summary
	gain int
}

// Mean returns the mean score.
func (t Tally) Mean() float64 { return t.sum / float64(max(t.Games, 1)) }

// Margin returns half the width of the mean's 95% confidence interval.
func (t Tally) Margin() float64 {
	n := float64(t.Games)
	if n < 2 {
		return 0
	}
	variance := max(t.squares-t.sum*t.sum/n, 0) / (n - 1)
	return 1.96 * math.Sqrt(variance/n)
}

func (t *Tally) add(end outcome) {
	t.Games++
	t.sum += float64(end.Score)
	t.squares += float64(end.Score) * float64(end.Score)
	if end.Status == game.Won {
		t.Won++
	} else if !end.Over() {
		t.Endless++
		t.gains += float64(end.gain)
	}
}

// Trial compares strategies on one game's settings. All meet the same dice, and
// so does every trial, which makes its figures repeatable.
type Trial struct {
	Tallies []Tally
	// play plays one strategy on one seed.
	play func(ctx context.Context, strategy int, seed dice.Seed) (outcome, error)
}

// NewTrial returns a trial that has played no game yet.
func NewTrial[C, M any, S game.State[M]](rules game.Rules[C, M, S], settings C, strategies []Strategy[M, S]) *Trial {
	t := &Trial{play: func(ctx context.Context, strategy int, seed dice.Seed) (outcome, error) {
		state, err := rules.New(rules.Version, settings, seed)
		if err != nil {
			return outcome{}, err
		}
		if logged, can := any(state).(interface{ Mute() }); can {
			logged.Mute()
		}
		return playOut(ctx, state, strategies[strategy], seed.Stream("strategy", 0))
	}}
	for _, strategy := range strategies {
		t.Tallies = append(t.Tallies, Tally{Strategy: strategy.Name})
	}
	return t
}

// Games returns how many games each strategy has played.
func (t *Trial) Games() int { return t.Tallies[0].Games }

// Step plays one more game with each strategy. After an error, none of them counts.
func (t *Trial) Step(ctx context.Context) error {
	var seed dice.Seed
	for i, n := 0, t.Games(); n > 0; i, n = i+1, n>>8 {
		seed[i] = byte(n)
	}
	ends := make([]outcome, len(t.Tallies))
	for i := range ends {
		var err error
		if ends[i], err = t.play(ctx, i, seed); err != nil {
			return err
		}
	}
	for i, end := range ends {
		t.Tallies[i].add(end)
	}
	return nil
}

func playOut[M any, S game.State[M]](ctx context.Context, state S, strategy Strategy[M, S], rolls *dice.Stream) (outcome, error) {
	const breath = 128 // moves between two chances for anything else to run
	for moves := 1; ; moves++ {
		now := outcome{Summary: state.Summary()}
		if now.Over() || moves > MaxMoves || now.Total == 0 && now.Done >= Horizon {
			if strategy.Gain != nil {
				now.gain = strategy.Gain(state)
			}
			return now, ctx.Err()
		}
		if moves%breath == 0 {
			if runtime.Gosched(); ctx.Err() != nil {
				return now, ctx.Err()
			}
		}
		if err := state.Apply(strategy.Choose(state, rolls)); err != nil {
			return now, err
		}
	}
}
