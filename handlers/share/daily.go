package share

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	view "github.com/menagerie-arcade/menagerie/views/share"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// RequireDaily is middleware that finds today's contest in the path's game.
func (h *Handler) RequireDaily(next echo.HandlerFunc) echo.HandlerFunc {
	return web.Provide(next, contestKey, func(c echo.Context) (play.Contest, error) {
		g := h.Catalog.Find(c.Param("game"))
		if g == nil {
			return play.Contest{}, play.ErrNotFound
		}
		terms, err := g.DailyTerms(play.DayNumber(h.Play.Now()))
		if err != nil {
			return play.Contest{}, err
		}
		return h.Play.Contests.Today(c.Request().Context(), terms)
	})
}

// ShowDaily answers GET /daily/{game}.
func (h *Handler) ShowDaily(c echo.Context) error {
	p, contest := h.Site.Page(c), contestOf(c)
	board, err := h.board(c, contest)
	if err != nil {
		return err
	}
	named := text.Str("game", p.T(contest.Game+".title"))
	title := p.T("daily.title", named)
	if len(board.Ranking) > 0 {
		title = p.T("daily.preview", named, text.N(board.Ranking[0].Score))
	}
	p.Preview = h.Site.Preview(c, contest.Game, title)
	return web.Send(c, http.StatusOK, view.Daily(p, board, contest.Closes.Sub(h.Play.Now()), h.Catalog.Views()))
}
