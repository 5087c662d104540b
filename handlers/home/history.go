package home

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	view "github.com/menagerie-arcade/menagerie/views/home"
)

// resultsOnAPage is fewer than in other lists, since each is read from its own board.
const resultsOnAPage = 14

// ListDays answers GET /daily, with the player's streak and the days that they played.
func (h *Handler) ListDays(c echo.Context) error {
	streak, err := h.History.Streak(c.Request().Context(), web.Player(c))
	if err != nil {
		return err
	}
	days, err := h.results(c, play.Daily, web.PageNumber(c), resultsOnAPage)
	if err != nil {
		return err
	}
	return web.Send(c, http.StatusOK, view.Days(h.Site.Page(c), h.Catalog.Views(), streak, days))
}

// ListChallenges answers GET /challenges, with those that the player has sent or answered.
func (h *Handler) ListChallenges(c echo.Context) error {
	challenges, err := h.results(c, play.Challenge, web.PageNumber(c), resultsOnAPage)
	if err != nil {
		return err
	}
	return web.Send(c, http.StatusOK, view.Challenges(h.Site.Page(c), challenges))
}

// results reads one page of the player's contests.
func (h *Handler) results(c echo.Context, kind play.ContestKind, page, size int) (view.Results, error) {
	items, pager, err := readPage(page, size, func(offset, limit int) ([]play.Result, error) {
		return h.History.Results(c.Request().Context(), web.Player(c), kind, offset, limit)
	})
	return view.Results{Items: items, Pager: pager}, err
}
