package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

func (s *Server) guideRoutes() { s.echo.Match(read, "/guide", s.guide, s.visit) }

// guide answers GET /guide.
func (s *Server) guide(c echo.Context) error {
	p := s.page(c)
	chapters, err := s.chapters(c, p)
	if err != nil {
		return err
	}
	return send(c, http.StatusOK, views.Guide(p, chapters))
}

// chapters sorts each game's specimens by whether the visitor has met them.
func (s *Server) chapters(c echo.Context, p views.Page) (chapters []views.GuideChapter, err error) {
	sightings, err := s.hall.Sightings(c.Request().Context(), actor(c))
	for _, g := range s.gameViews() {
		chapter := views.GuideChapter{Game: g.Name}
		for _, specimen := range g.Guide(p) {
			if slices.Contains(sightings, play.Sighting{Game: g.Name, Name: specimen.Name}) {
				chapter.Met = append(chapter.Met, specimen)
			} else {
				chapter.Unmet = append(chapter.Unmet, specimen)
			}
		}
		chapters = append(chapters, chapter)
	}
	return chapters, err
}
