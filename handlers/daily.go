package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// withDaily makes a handler of something about today's contest in a game.
func (s *Server) withDaily(handle func(echo.Context, play.Contest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		g, known := s.game(c.Param("game"))
		if !known {
			return play.ErrNotFound
		}
		terms, err := g.terms(Form{})
		if err != nil {
			return err
		}
		contest, err := s.hall.Today(c.Request().Context(), terms)
		if err != nil {
			return err
		}
		return handle(c, contest)
	}
}

// showDaily answers GET /daily/{game}.
func (s *Server) showDaily(c echo.Context, contest play.Contest) error {
	board, entries, err := s.board(c, contest)
	if err != nil {
		return err
	}
	p := s.page(c)
	named := text.Str("game", p.T(contest.Game+".title"))
	title := p.T("daily.title", named)
	if best := slices.IndexFunc(entries, play.Entry.Over); best >= 0 {
		title = p.T("daily.preview", named, text.N(entries[best].Score))
	}
	p.Preview = s.preview(c, contest.Game, title)
	return send(c, http.StatusOK, views.Daily(p, board, contest.Closes, s.gameViews()))
}
