package handlers

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/space"
	"github.com/menagerie-arcade/menagerie/handlers/flight"
	view "github.com/menagerie-arcade/menagerie/views/space"
)

// Space returns Space Folk, played in the hall, with its socket for live flights.
func Space(hall *play.Hall) Game {
	return liveGame{mount(play.NewTable(hall, space.Rules), Kit[space.Settings, space.Move, *space.Flight]{
		View:     view.Game,
		Settings: spaceSettings,
		Moves:    spaceMoves,
		Stage:    view.Stage,
		Tell:     view.Tell,
		InView:   view.InView,
		Film:     view.Film,
		Reel:     flight.Reel,
		Teaching: view.Teaching,
	})}
}

func spaceSettings(form Form) (space.Settings, error) {
	s := space.Default(cmp.Or(space.Difficulty(form.Text("difficulty")), space.Normal))
	s.Step = form.Text("mode") == "step"
	return s, game.OneOf("mode", form.Text("mode"), "", "live", "step")
}

var ticked = map[string]bool{"": false, "0": false, "off": false, "false": false, "no": false, "1": true, "on": true, "true": true, "yes": true}

func spaceMoves(form Form, f *space.Flight) (none play.Batch[space.Move], _ error) {
	switch form.Text("move") {
	case "retire":
		return play.Just(space.Move{Retire: true}), nil
	case "step":
		cruising := form.Text("direction") == "cruise"
		input, known := view.Direction(cmp.Or(form.Text("direction"), "none"))
		if !known && !cruising {
			return none, game.Refusal{Code: game.ErrUnknownChoice, Field: "direction"}
		}
		if input.Fire, known = ticked[form.Text("fire")]; !known {
			return none, game.Refusal{Code: game.ErrUnknownChoice, Field: "fire"}
		}
		if cruising {
			return cruise(f, input), nil
		}
		return play.Just(view.Step(input)), nil
	}
	return none, game.ErrUnknownMove
}

// cruise holds the ship's place for a step, and on until something is near, for up to four seconds.
func cruise(f *space.Flight, input space.Input) play.Batch[space.Move] {
	const most = 4 * space.TicksPerSecond / view.StepTicks
	return play.Batch[space.Move]{Moves: func(yield func(space.Move) bool) {
		for range most {
			if !yield(view.Step(input)) || f.Summary().Over() || !view.Calm(f) {
				return
			}
		}
	}}
}

// liveGame is Space Folk with its socket.
type liveGame struct {
	*mounted[space.Settings, space.Move, *space.Flight]
}

func (g liveGame) routes(s *Server) {
	g.mounted.routes(s)
	s.echo.GET("/runs/:id/flight", func(c echo.Context) error { return g.fly(s, c) }, s.visit)
}

// fly answers GET /runs/{id}/flight, which is a WebSocket.
func (g liveGame) fly(s *Server, c echo.Context) error {
	run := flight.Run{Hall: s.hall, Table: g.table, Actor: actor(c), ID: runID(c)}
	if run.ID.Game() != g.table.Name() {
		return play.ErrNotFound
	}
	if _, err := s.hall.Run(c.Request().Context(), run.Actor, run.ID); err != nil {
		return err
	}
	release, err := s.flights.take(c)
	if err != nil {
		return err
	}
	defer release()
	// A socket is no request to net/http, so Close has to wait for it.
	s.sockets.RLock()
	defer s.sockets.RUnlock()
	if s.closing.Err() != nil {
		return c.NoContent(http.StatusServiceUnavailable)
	}
	// Accept refuses any origin but the request's Host and the base URL's.
	var options websocket.AcceptOptions
	if s.site.origin != "" {
		options.OriginPatterns = []string{strings.ReplaceAll(s.site.origin, "[", `\[`)} // a pattern, where [ would open a class
	}
	if conn, err := websocket.Accept(c.Response(), c.Request(), &options); err == nil {
		return flight.Fly(s.closing, conn, run)
	}
	return nil // Accept has answered
}
