package share

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	view "github.com/menagerie-arcade/menagerie/views/share"
)

// RequireDaily is middleware that finds today's contest in the path's game.
func (h *Handler) RequireDaily(next echo.HandlerFunc) echo.HandlerFunc {
	return web.Provide(next, contestKey, func(c echo.Context) (play.Contest, error) {
		g := h.Catalog.Find(c.Param("game"))
		if g == nil {
			return play.Contest{}, play.ErrNotFound
		}
		terms, err := g.DailyTerms(play.DayNumber(h.Now()))
		if err != nil {
			return play.Contest{}, err
		}
		return h.Contests.Today(c.Request().Context(), terms)
	})
}

// RequireDay is [Handler.RequireDaily] for the day in the path, which must have begun.
func (h *Handler) RequireDay(next echo.HandlerFunc) echo.HandlerFunc {
	return web.Provide(next, contestKey, func(c echo.Context) (play.Contest, error) {
		day, err := time.Parse(time.DateOnly, c.Param("day"))
		if err != nil || day.After(h.Now()) || play.DayNumber(day) < 1 || h.Catalog.Find(c.Param("game")) == nil {
			return play.Contest{}, play.ErrNotFound
		}
		return h.Contests.Daily(c.Request().Context(), c.Param("game"), day)
	})
}

// ShowDaily answers GET /daily/{game} and GET /daily/{game}/{day}.
func (h *Handler) ShowDaily(c echo.Context) (err error) {
	p, contest := h.Site.Page(c), contestOf(c)
	day := view.Day{Games: h.Catalog.Views()}
	if day.Board, err = h.board(c, contest); err != nil {
		return err
	}
	if day.Daily, err = h.Catalog.DailyInFull(c, p, contest); err != nil {
		return err
	}
	p.Preview = h.Site.Preview(c, contest.Game, day.Preview(p))
	return web.Send(c, http.StatusOK, view.DayPage(p, day))
}
