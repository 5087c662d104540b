package catalog

import (
	"context"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/learn"
)

// Stager shows and plays the runs of one game.
type Stager interface {
	// Show returns the HTML of the run as it stands.
	Show(ctx context.Context, run play.Run, draw Draw) ([]byte, error)
	// Move makes the move that a form asks for, as number n, and then shows the run.
	Move(ctx context.Context, run play.Run, n int, form web.Form, draw Draw) ([]byte, error)
	// Subpage returns the HTML of one of the game's lists or reports.
	Subpage(ctx context.Context, p views.Page, run play.Run, name string, page int) ([]byte, error)
}

// Draw says what to render of a run, or nil for nothing. The run is locked
// meanwhile, so all else that the page needs must have been loaded before.
type Draw func(Snapshot) templ.Component

// Snapshot is a run of any game at one of its moves.
type Snapshot interface {
	// Run has the count and the summary of that move.
	Run() game.Run
	// Stage shows the state, with the aids that the page's run has on.
	Stage(views.Page) templ.Component
	// Options are the moves that a class could vote on.
	Options(views.Page) []views.Option
	// Film is nil in a game that has none.
	Film(views.Page) templ.Component
}

func (g *definedGame[C, M, S]) Show(ctx context.Context, run play.Run, draw Draw) (html []byte, err error) {
	err = g.Runner.Show(ctx, run, g.render(ctx, draw, &html))
	return html, err
}

func (g *definedGame[C, M, S]) Move(ctx context.Context, run play.Run, n int, form web.Form, draw Draw) (html []byte, err error) {
	batch, err := g.Moves(form, run.Run)
	if err != nil {
		return nil, err
	}
	err = g.Runner.Move(ctx, run, n, batch, g.render(ctx, draw, &html))
	return html, err
}

func (g *definedGame[C, M, S]) render(ctx context.Context, draw Draw, html *[]byte) play.Render[S] {
	return func(run game.Run, state S) (err error) {
		if component := draw(snapshot[C, M, S]{game: g, run: run, state: state}); component != nil {
			*html, err = web.Render(ctx, component)
		}
		return err
	}
}

func (g *definedGame[C, M, S]) Subpage(ctx context.Context, p views.Page, run play.Run, name string, page int) (html []byte, err error) {
	p = p.Showing(views.Run{Run: run.Run})
	switch {
	case g.Lists[name] != nil:
		err = g.Runner.Show(ctx, run, func(_ game.Run, state S) (err error) {
			html, err = web.Render(ctx, g.Lists[name](p, state, page))
			return err
		})
	case g.Reports[name] == nil:
		err = play.ErrNotFound
	case run.Contest.Sealed():
		err = play.ErrSealed
	default:
		err = g.services.Queue.Do(ctx, func(ctx context.Context) (err error) {
			html, err = g.report(ctx, p, run, name)
			return err
		})
	}
	return html, err
}

// report renders a page that plays a run again, such as the coach's review.
func (g *definedGame[C, M, S]) report(ctx context.Context, p views.Page, run play.Run, name string) ([]byte, error) {
	moves, err := g.Runner.Moves(ctx, run, 0, run.Moves)
	if err != nil {
		return nil, err
	}
	start, err := g.Runner.Replay(ctx, run, 0, nil)
	if err != nil {
		return nil, err
	}
	report, err := g.Reports[name](p, start, moves)
	if err != nil {
		return nil, err
	}
	return web.Render(ctx, report)
}

type snapshot[C, M any, S game.State[M]] struct {
	game  *definedGame[C, M, S]
	run   game.Run
	state S
}

func (s snapshot[C, M, S]) Run() game.Run { return s.run }

func (s snapshot[C, M, S]) Stage(p views.Page) templ.Component {
	stage, aids := s.game.Stage(p, s.state), p.Run.Aids
	if !aids.Any() {
		return stage
	}
	var panels []templ.Component
	if aids.Coach {
		panels = append(panels, s.game.Coach(p, s.state))
	}
	if aids.XRay {
		panels = append(panels, learn.XRayPanel(p, s.game.XRay(s.state)))
	}
	return views.Aided(stage, panels...)
}

func (s snapshot[C, M, S]) Options(p views.Page) (options []views.Option) {
	if s.game.Ballot == nil || s.run.Over() {
		return nil
	}
	for _, choice := range s.game.Ballot(s.state) {
		label, detail := s.game.Option(p, s.state, choice.Move)
		options = append(options, views.Option{ID: choice.ID, Label: label, Detail: detail})
	}
	return options
}

func (s snapshot[C, M, S]) Film(p views.Page) templ.Component {
	if s.game.Film == nil {
		return nil
	}
	return s.game.Film(p, s.state)
}
