package handlers

import (
	"context"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// still is a private copy of a run at one of its moves.
type still struct {
	// run has the count and the summary of that move.
	run   game.Run
	stage func(views.Page) templ.Component
	// options are the moves that a class could vote on.
	options []views.Option
	// film is nil in a game that has none.
	film templ.Component
}

func (m *mounted[C, M, S]) stillOf(ctx context.Context, p views.Page, run game.Run, n int) (still, error) {
	state, err := m.table.Replay(ctx, play.Actor{Player: run.Owner}, run.ID, n, nil)
	if err != nil {
		return still{}, err
	}
	run.Moves, run.Summary = n, state.Summary()
	at := still{run: run, stage: func(p views.Page) templ.Component {
		p.Run = &run
		return m.stage(p, state)
	}}
	if m.kit.Ballot != nil && !run.Over() {
		at.options = m.kit.Ballot(p, state)
	}
	if m.kit.Film != nil {
		at.film = m.kit.Film(p, state)
	}
	return at, nil
}

// reelMoves is the most moves that a reel is cut from.
const reelMoves = 50

// reel returns what follows move n of a run, for its film.
func (m *mounted[C, M, S]) reel(ctx context.Context, run game.Run, n int) ([]byte, error) {
	if m.kit.Reel == nil {
		return nil, play.ErrNotFound
	}
	owner := play.Actor{Player: run.Owner}
	state, err := m.table.Replay(ctx, owner, run.ID, n, nil)
	if err != nil {
		return nil, err
	}
	moves, err := m.table.Moves(ctx, owner, run.ID, n, reelMoves)
	if err != nil {
		return nil, err
	}
	return m.kit.Reel(state, moves)
}
