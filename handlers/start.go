package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// front answers GET /{game}.
func (m *mounted[C, M, S]) front(s *Server, c echo.Context) error {
	return send(c, http.StatusOK, views.Front(s.page(c), m.kit.View))
}

// start answers POST /{game}.
func (m *mounted[C, M, S]) start(s *Server, c echo.Context) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	run, err := m.begin(s, c, form)
	if err == nil {
		return s.redirect(c, views.RunPath(run.ID))
	}
	p := s.page(c)
	p.Path = "/" + m.table.Name()
	status, err := showAgain(&p, form, err)
	if err != nil {
		return err
	}
	return send(c, status, views.Front(p, m.kit.View))
}

func (m *mounted[C, M, S]) begin(s *Server, c echo.Context, form Form) (game.Run, error) {
	settings, err := m.kit.Settings(form)
	if err != nil {
		return game.Run{}, err
	}
	who, err := s.enrol(c)
	if err != nil {
		return game.Run{}, err
	}
	from := play.Origin{Seed: dice.NewSeed()}
	if chosen := form.Text("seed"); chosen != "" {
		from = play.Origin{Seed: dice.SeedFrom(chosen), Assisted: true}
	}
	var opening []M
	if m.kit.Opening != nil {
		opening = m.kit.Opening(settings)
	}
	return m.create(c.Request().Context(), who, from, settings, opening)
}

// startAssisted starts a run on rules or dice that the visitor has chosen.
func (m *mounted[C, M, S]) startAssisted(s *Server, c echo.Context, seed dice.Seed, settings C, lead []M) (game.Run, error) {
	who, err := s.enrol(c)
	if err != nil {
		return game.Run{}, err
	}
	return m.create(c.Request().Context(), who, play.Origin{Seed: seed, Assisted: true}, settings, lead)
}
