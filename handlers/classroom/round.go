package classroom

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/classroom"
)

// StartRound answers POST /rooms/{code}/host/round.
func (h *Handler) StartRound(c echo.Context) error {
	return h.afterHostForm(c, h.startRound(c.Request().Context(), web.Host(c), web.FormOf(c)))
}

func (h *Handler) startRound(ctx context.Context, host room.Host, form web.Form) error {
	terms, err := h.chosenTerms(form)
	if err != nil {
		return err
	}
	if form.Text("minutes") == "" {
		return host.StartRound(ctx, terms)
	}
	minutes, err := form.Int("minutes")
	if err != nil {
		return err
	}
	return host.StartTimedRound(ctx, terms, minutes)
}

// CloseRound answers POST /rooms/{code}/host/close.
func (h *Handler) CloseRound(c echo.Context) error {
	return h.afterHostForm(c, web.Host(c).CloseRound(c.Request().Context()))
}

// roundOnProjector shows an open round's progress, or a closed one's debrief.
func (h *Handler) roundOnProjector(c echo.Context, p views.Page, host view.Host, o overview) (templ.Component, error) {
	g := h.Catalog.Find(o.shown.Game)
	round := view.Round{Round: o.shown, Game: g.View, Past: o.shown.ID != o.Round.ID}
	for _, result := range o.results {
		path := views.StudentReplayPath(host.Code, round.Number, result.Seat)
		round.Standings = append(round.Standings, views.Standing{Entry: result.Entry, Path: path})
	}
	if !o.shown.Closed {
		return view.Progress(p, host, round), nil
	}
	openings, err := h.Debriefs.openings(c.Request().Context(), p, g, o.results)
	return view.Debrief(p, host, round, openings), err
}

// PlayRound answers POST /rooms/{code}/play.
func (h *Handler) PlayRound(c echo.Context) error {
	student := web.Student(c)
	now, err := h.Rooms.Activity(c.Request().Context(), student.Room)
	if err != nil {
		return err
	}
	if now.Round.ID == "" {
		return h.Site.Redirect(c, views.RoomPath(student.Code))
	}
	return h.Catalog.Enter(c, now.Round)
}

// FollowRound answers GET /runs/{id}/round, which a round's play page keeps asking:
// with nothing while the student may play on, and then with where to go.
func (h *Handler) FollowRound(c echo.Context) error {
	ctx := c.Request().Context()
	leaveFor := func(path string) { c.Response().Header().Set("HX-Redirect", h.Site.Page(c).URL(path)) }
	run, err := h.Runs.Find(ctx, web.Player(c), game.RunID(c.Param("id")))
	if errors.Is(err, play.ErrNotFound) {
		leaveFor("/") // the room has gone with its runs
	}
	if err != nil {
		return err
	}
	if run.Contest.Kind == play.Round {
		counts, err := h.Rooms.StillCounts(ctx, run)
		if err != nil {
			return err
		}
		if !counts {
			leaveFor(views.ContestPath(run.Contest))
		}
	}
	return c.NoContent(http.StatusNoContent)
}
