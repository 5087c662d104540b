package handlers

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/dinoapi"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/dino"
)

type (
	dinoGame  = mounted[dino.Settings, dino.Move, *dino.Game]
	dinoParks = play.Parks[dino.Settings, dino.Move, *dino.Game]
)

// parkGame is Dino Park with a park around each sandbox. The address of any run
// that a park has had leads to its current one.
type parkGame struct {
	*dinoGame
	parks *dinoParks
}

func withParks(store play.ParkStore, m *dinoGame) parkGame {
	parks := play.NewParks(store, m.table, dino.Sandbox())
	m.create = func(ctx context.Context, who play.Actor, from play.Origin, settings dino.Settings, moves []dino.Move) (game.Run, error) {
		if settings.Season != nil {
			return m.table.Start(ctx, who, from, settings, moves)
		}
		return parks.Start(ctx, who, from, settings, moves)
	}
	return parkGame{dinoGame: m, parks: parks}
}

func (g parkGame) routes(s *Server) {
	g.dinoGame.routes(s)
	parkAPI{server: s, table: g.table, parks: g.parks}.routes()

	e := s.echo
	e.Match(read, "/dino/open", func(c echo.Context) error { return g.showOpen(s, c) }, s.visit)
	e.Match(read, "/dino/api", func(c echo.Context) error { return g.reference(s, c) }, s.visit)
	e.GET("/runs/:id/stream", g.inPark(s, g.stream), s.visit)
	e.Match(read, "/runs/:id/scenario", g.inPark(s, g.scenario), s.visit)
	e.POST("/runs/:id/reset", g.inPark(s, g.reset), s.visit)
}

// admit points a request at the current run of the park that it is about. For
// a season, which has no park, it returns the zero Park and changes nothing.
func (g parkGame) admit(r *runRequest) (play.Park, error) {
	park, err := g.parks.Of(r.ctx(), r.id)
	switch {
	case errors.Is(err, play.ErrNotFound):
		return play.Park{}, nil
	case err != nil:
		return play.Park{}, err
	case park.Open() && !r.server.site.local(r.Request()):
		return play.Park{}, errNotLocal
	case !park.Open() && park.Actor() != r.actor:
		return play.Park{}, play.ErrNotFound
	}
	r.id, r.actor = park.Run, park.Actor()
	r.page.Extras = view.Tools(r.page, access(r.server, r, park))
	return park, nil
}

func (g parkGame) resolve(r *runRequest) error {
	_, err := g.admit(r)
	return err
}

// inPark makes a handler of something that only a park has.
func (g parkGame) inPark(s *Server, handle func(runRequest, play.Park) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := s.runRequest(c, runID(c))
		park, err := g.admit(&r)
		if err != nil {
			return err
		}
		if park.ID == "" {
			return play.ErrNotFound
		}
		return handle(r, park)
	}
}

func (g parkGame) show(r runRequest) error { return g.look(r, g.dinoGame.show) }
func (g parkGame) list(r runRequest) error { return g.look(r, g.dinoGame.list) }

// look shows something of the current run, even if a reset comes in between.
func (g parkGame) look(r runRequest, show func(runRequest) error) error {
	park, err := g.admit(&r)
	if err != nil {
		return err
	}
	if park.ID == "" {
		return show(r)
	}
	return g.parks.Follow(r.ctx(), park, func(park play.Park) error {
		r.id = park.Run
		return show(r)
	})
}

func (g parkGame) move(r runRequest) error {
	seen := r.id
	if _, err := g.admit(&r); err != nil {
		return err
	}
	if r.id == seen {
		return g.dinoGame.move(r)
	}
	form, err := readForm(r)
	if err != nil {
		return err
	}
	return g.refuse(r, form, play.ErrStale) // the form is from before a reset
}

// showOpen answers GET /dino/open.
func (g parkGame) showOpen(s *Server, c echo.Context) error {
	if !s.site.local(c.Request()) {
		return errNotLocal
	}
	park, err := g.parks.Open(c.Request().Context())
	if err != nil {
		return err
	}
	return g.show(s.runRequest(c, park.Run))
}

// reset answers POST /runs/{id}/reset.
func (g parkGame) reset(r runRequest, park play.Park) error {
	if err := g.parks.Reset(r.ctx(), park); err != nil {
		return err
	}
	if park, err := g.parks.Of(r.ctx(), r.id); err == nil {
		r.id = park.Run
	}
	return r.server.redirect(r, views.RunPath(r.id))
}

// stream answers GET /runs/{id}/stream with the park's version after each change.
func (g parkGame) stream(r runRequest, park play.Park) error {
	return r.server.stream(r, play.RunTopic(r.id), func() (version string, err error) {
		err = g.parks.Follow(r.ctx(), park, func(now play.Park) error {
			run, err := r.server.hall.Run(r.ctx(), r.actor, now.Run)
			park, version = now, views.Version(run)
			return err
		})
		return version, err
	})
}

// scenario answers GET /runs/{id}/scenario with a file for "menagerie check".
func (g parkGame) scenario(r runRequest, park play.Park) error {
	var scenario dinoapi.Scenario
	err := g.parks.Follow(r.ctx(), park, func(park play.Park) error {
		recorder := dinoapi.NewRecorder()
		final, err := g.table.Replay(r.ctx(), r.actor, park.Run, play.Head, recorder.Record)
		if err == nil {
			scenario = recorder.Finish(final)
		}
		return err
	})
	if err != nil {
		return err
	}
	header := r.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	header.Set(echo.HeaderContentDisposition, `attachment; filename="my-park.json"`)
	header.Set(echo.HeaderCacheControl, "no-store")
	return scenario.Write(r.Response())
}
