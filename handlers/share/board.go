package share

import (
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/share"
)

const contestKey = "contest"

// contestOf returns the daily contest or the challenge that a request is about.
func contestOf(c echo.Context) play.Contest { return c.Get(contestKey).(play.Contest) }

// Enter answers POST /daily/{game} and POST /challenges/{token}.
func (h *Handler) Enter(c echo.Context) error { return h.Catalog.Enter(c, contestOf(c)) }

// board gathers what the page of a day or a challenge shows.
func (h *Handler) board(c echo.Context, contest play.Contest) (board view.Board, err error) {
	ctx, path := c.Request().Context(), views.ContestPath(contest)
	board = view.Board{Game: h.Catalog.Find(contest.Game).View, Path: path, Link: h.Site.Link(c, path), Closed: contest.Closed}
	if board.Board, err = h.Boards.Board(ctx, contest.ID, web.Player(c)); err != nil {
		return board, err
	}
	board.Deleted, err = h.Runs.Deleted(ctx, board.Mine)
	return board, err
}
