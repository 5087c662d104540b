package room

import (
	"context"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Ballot lets a class play one game by voting. [NewBallot] makes one.
type Ballot interface {
	start(ctx context.Context, owner game.PlayerID, terms play.Terms) (game.Run, error)
	check(ctx context.Context, run play.Run, pick Pick) error
	play(ctx context.Context, run play.Run, pick Pick) error
}

// gameBallot is the [Ballot] of one game.
type gameBallot[C, M any, S game.State[M]] struct {
	runner  *play.Runner[C, M, S]
	choices func(S) []game.Choice[M]
}

// NewBallot returns the ballot of a game whose rules offer those choices.
func NewBallot[C, M any, S game.State[M]](runner *play.Runner[C, M, S], choices func(S) []game.Choice[M]) Ballot {
	return gameBallot[C, M, S]{runner: runner, choices: choices}
}

func (b gameBallot[C, M, S]) start(ctx context.Context, owner game.PlayerID, terms play.Terms) (game.Run, error) {
	setup, err := b.runner.Setup(owner, terms.WithNewDice())
	if err != nil {
		return game.Run{}, err
	}
	return b.runner.Start(ctx, setup)
}

// move returns the move that a pick stands for.
func (b gameBallot[C, M, S]) move(ctx context.Context, run play.Run, pick Pick) (move M, err error) {
	err = b.runner.Show(ctx, run, func(now game.Run, state S) error {
		if pick.N != now.Moves {
			return play.ErrStale
		}
		choices := b.choices(state)
		i := slices.IndexFunc(choices, func(c game.Choice[M]) bool { return c.ID == pick.Choice })
		if i < 0 || now.Over() {
			return game.ErrUnknownChoice
		}
		move = choices[i].Move
		return nil
	})
	return move, err
}

func (b gameBallot[C, M, S]) check(ctx context.Context, run play.Run, pick Pick) error {
	_, err := b.move(ctx, run, pick)
	return err
}

func (b gameBallot[C, M, S]) play(ctx context.Context, run play.Run, pick Pick) error {
	move, err := b.move(ctx, run, pick)
	if err != nil {
		return err
	}
	return b.runner.Move(ctx, run, pick.N, play.Just[S](move), nil)
}
