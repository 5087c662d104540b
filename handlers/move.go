package handlers

import (
	"context"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// move answers POST /runs/{id}/moves.
func (m *mounted[C, M, S]) move(r runRequest) error {
	form, err := readForm(r)
	if err != nil {
		return err
	}
	var page rendering
	show := m.renderRun(r, &page)
	if !isHTMX(r) {
		show = showNothing // the browser will ask for it
	}

	switch err := m.playForm(r, form, show); {
	case err != nil:
		return m.refuse(r, form, err)
	case isHTMX(r):
		return page.send(r, http.StatusOK)
	}
	return r.server.backToRun(r)
}

// playForm makes the move that the form asks for.
func (m *mounted[C, M, S]) playForm(r runRequest, form Form, show func(game.Run, S) error) error {
	n, err := form.Int("n")
	if err != nil || n < 0 {
		return errBadMoveNumber
	}
	return m.table.Move(r.ctx(), r.actor, r.id, n, m.chooser(form), show)
}

func (m *mounted[C, M, S]) play(ctx context.Context, who play.Actor, id game.RunID, n int, form Form) error {
	return m.table.Move(ctx, who, id, n, m.chooser(form), showNothing)
}

func (m *mounted[C, M, S]) chooser(form Form) func(S) (play.Batch[M], error) {
	return func(state S) (play.Batch[M], error) { return m.kit.Moves(form, state) }
}

func showNothing[S any](game.Run, S) error { return nil }

// refuse shows the run as it stands, with the reason and the player's input.
func (m *mounted[C, M, S]) refuse(r runRequest, form Form, err error) error {
	status, err := showAgain(&r.page, form, err)
	if err != nil {
		return err
	}
	return m.sendRun(r, status)
}

func (s *Server) backToRun(c echo.Context) error {
	return s.redirect(c, views.RunPath(game.RunID(url.PathEscape(c.Param("id")))))
}
