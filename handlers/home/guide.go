package home

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/home"
)

// ShowGuide answers GET /guide.
func (h *Handler) ShowGuide(c echo.Context) error {
	p := h.Site.Page(c)
	chapters, err := h.chapters(c, p)
	if err != nil {
		return err
	}
	return web.Send(c, http.StatusOK, view.Guide(p, chapters))
}

// chapters sorts each game's specimens by whether the visitor has met them.
func (h *Handler) chapters(c echo.Context, p views.Page) (chapters []view.Chapter, err error) {
	sightings, err := h.Players.Sightings(c.Request().Context(), web.Player(c))
	for _, g := range h.Catalog.Views() {
		if g.Guide == nil {
			continue
		}
		chapter := view.Chapter{Game: g.Name}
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
