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
	sightings, err := s.hall.Sightings(c.Request().Context(), actor(c))
	if err != nil {
		return err
	}
	p := s.page(c)
	var chapters []views.GuideChapter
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
	return send(c, http.StatusOK, views.Guide(p, chapters))
}
