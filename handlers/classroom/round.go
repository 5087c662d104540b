package classroom

import (
	"context"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/classroom"
)

// StartRound answers POST /rooms/{code}/host/round.
func (h *Handler) StartRound(c echo.Context) error {
	return h.start(c, func(host room.Host) error { return h.startRound(c.Request().Context(), host, web.FormOf(c)) })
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
	round := view.Round{Round: o.shown, Game: g.View, Past: o.shown.ID != o.Round.ID, Idle: o.shown.Idle(o.members, o.results)}
	for _, result := range o.results {
		if result.Removed && !o.shown.Closed {
			continue // their name may be why they had to go
		}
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
