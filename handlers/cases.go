package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/views"
)

// caseSeed gives everyone who opens a case's link the same game after it, too.
const caseSeed = "case"

// showCase answers GET /try/{game}, whose query fills the form.
func (m *mounted[C, M, S]) showCase(s *Server, c echo.Context) error {
	form := queryForm(c)
	settings, err := m.kit.Case(form)
	if err == nil {
		_, err = m.table.Terms(settings)
	}
	return m.sendCase(s, c, form, err)
}

// playCase answers POST /try/{game}.
func (m *mounted[C, M, S]) playCase(s *Server, c echo.Context) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	settings, err := m.kit.Case(form)
	if err == nil {
		err = m.startXRayed(s, c, caseSeed, settings, nil)
	}
	if err == nil {
		return nil
	}
	return m.sendCase(s, c, form, err)
}

func (m *mounted[C, M, S]) sendCase(s *Server, c echo.Context, form Form, refused error) error {
	p, status, link, err := s.filledPage(c, "/try/"+m.table.Name(), form, refused)
	if err != nil {
		return err
	}
	return send(c, status, views.CasePage(p, m.kit.View, m.kit.Teaching.Cases, link))
}

// filledPage readies a page whose address holds its form: with the reason why
// that form was refused, or else with its link, if anything was filled in.
func (s *Server) filledPage(c echo.Context, path string, form Form, refused error) (p views.Page, status int, link views.Link, err error) {
	p, status = s.page(c), http.StatusOK
	p.Path, p.Form = path+"?"+form.Query(), form.Values
	if refused != nil {
		status, err = showAgain(&p, form, refused)
	} else if len(form.Values) > 0 {
		link = s.link(c, p.Path)
	}
	return p, status, link, err
}
