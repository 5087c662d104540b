package handlers

import (
	"context"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// Kit is what a game adds to its rules to be played in a browser.
type Kit[C, M any, S game.State[M]] struct {
	View views.Game
	// Settings reads the set-up form, in which every field has a default.
	Settings func(Form) (C, error)
	// Moves reads a move's form.
	Moves func(Form, S) (play.Batch[M], error)
	// Stage shows a state.
	Stage func(views.Page, S) templ.Component
	// Lists are paged pages at /runs/{id}/{name}, for what the stage cuts short.
	Lists map[string]func(p views.Page, state S, page int) templ.Component
	// Tell describes a move that has just been made, for comparing runs.
	Tell func(p views.Page, move M, after S) views.Beat

	Teaching views.Teaching[C, M, S]

	// The rest may be nil.

	// InView names the kinds of the field guide that a state shows.
	InView func(S) []string
	// Opening returns the moves that a run from the set-up form starts with.
	Opening func(C) []M
	// Contest is the set-up fields that a daily game or a round always has.
	Contest url.Values
	// Case reads the form of Teaching.Cases.
	Case func(Form) (C, error)
	// Ballot returns a short list of moves for a class to vote on.
	Ballot func(views.Page, S) []views.Option
	// Film and Reel show a replay in motion, where a move takes time. Film is the
	// screen, and Reel the JSON from which its script plays the moves after a state.
	Film func(views.Page, S) templ.Component
	Reel func(S, []M) ([]byte, error)
}

// Game is a game that a [Server] can serve. Type parameters end here.
type Game interface {
	view() views.Game
	// routes adds the routes that belong to this game alone.
	routes(s *Server)
	show(r runRequest) error
	move(r runRequest) error
	list(r runRequest) error
	// resolve may point a request at another run, or let it act as another player.
	resolve(r *runRequest) error

	// These serve links and rooms, which know a game by no more than its name.
	play(ctx context.Context, who play.Actor, id game.RunID, n int, form Form) error
	restore(ctx context.Context, who play.Actor, record play.Record, assisted bool) (game.Run, error)
	terms(form Form) (play.Terms, error)
	enter(ctx context.Context, who play.Actor, contest play.Contest) (game.RunID, error)
	stillOf(ctx context.Context, p views.Page, run game.Run, n int) (still, error)
	reel(ctx context.Context, run game.Run, n int) ([]byte, error)
	story(ctx context.Context, p views.Page, entry play.Entry) (views.Story, error)
	votable() bool

	// These serve X-ray and lessons.
	coached() bool
	topic() views.Topic
	prepared(moment string, played bool) (views.Shown, error)
}

// runRequest is a request about one run.
type runRequest struct {
	echo.Context
	server *Server
	id     game.RunID
	actor  play.Actor
	page   views.Page
}

func (s *Server) runRequest(c echo.Context, id game.RunID) runRequest {
	return runRequest{Context: c, server: s, id: id, actor: actor(c), page: s.page(c)}
}

func (r runRequest) ctx() context.Context { return r.Request().Context() }

// Mount joins a game's table and its kit.
func Mount[C, M any, S game.State[M]](table *play.Table[C, M, S], kit Kit[C, M, S]) Game {
	return mount(table, kit)
}

func mount[C, M any, S game.State[M]](table *play.Table[C, M, S], kit Kit[C, M, S]) *mounted[C, M, S] {
	table.Spot(kit.InView)
	kit.View.HasCases = kit.Case != nil
	return &mounted[C, M, S]{table: table, kit: kit, create: table.Start}
}

type mounted[C, M any, S game.State[M]] struct {
	table *play.Table[C, M, S]
	kit   Kit[C, M, S]
	// create stores a new run.
	create func(context.Context, play.Actor, play.Origin, C, []M) (game.Run, error)
}

func (m *mounted[C, M, S]) view() views.Game { return m.kit.View }

func (m *mounted[C, M, S]) votable() bool { return m.kit.Ballot != nil }

func (m *mounted[C, M, S]) resolve(*runRequest) error { return nil }

func (m *mounted[C, M, S]) routes(s *Server) {
	path := "/" + m.table.Name()
	s.echo.Match(read, path, func(c echo.Context) error { return m.front(s, c) }, s.visit)
	s.echo.POST(path, func(c echo.Context) error { return m.start(s, c) }, s.visit)
	m.teachingRoutes(s)
}

// byRun hands a request about a run to the run's game.
func (s *Server) byRun(handle func(Game, runRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		id := runID(c)
		if g, known := s.game(id.Game()); known {
			return handle(g, s.runRequest(c, id))
		}
		return play.ErrNotFound
	}
}

// byCurrentRun is byRun for a handler that needs nothing more of the game.
func (s *Server) byCurrentRun(handle func(runRequest) error) echo.HandlerFunc {
	return s.byRun(func(g Game, r runRequest) error {
		if err := g.resolve(&r); err != nil {
			return err
		}
		return handle(r)
	})
}

func (s *Server) game(name string) (Game, bool) {
	for _, g := range s.games {
		if g.view().Name == name {
			return g, true
		}
	}
	return nil, false
}

func (s *Server) gameViews() (games []views.Game) {
	for _, g := range s.games {
		games = append(games, g.view())
	}
	return games
}

func runID(c echo.Context) game.RunID { return game.RunID(c.Param("id")) }
