package home

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/home"
)

// ListRuns answers GET /runs, with show=past or show=playing.
func (h *Handler) ListRuns(c echo.Context) error {
	player, err := h.player(c)
	if err != nil {
		return err
	}
	runs, err := h.runs(c, c.QueryParam("show") != "playing", web.PageNumber(c), views.PageSize)
	if err != nil {
		return err
	}
	return web.Send(c, http.StatusOK, view.AllRuns(h.Site.Page(c), player, runs))
}

func (h *Handler) player(c echo.Context) (view.Player, error) {
	bests, err := h.Runs.Bests(c.Request().Context(), web.Player(c))
	return view.Player{Games: h.Catalog.Views(), Bests: bests, Now: h.Now()}, err
}

// runs reads one page of the player's runs.
func (h *Handler) runs(c echo.Context, over bool, page, size int) (view.Runs, error) {
	items, pager, err := readPage(page, size, func(offset, limit int) ([]game.Run, error) {
		return h.Runs.List(c.Request().Context(), play.Query{Owner: web.Player(c), Over: over, Offset: offset, Limit: limit})
	})
	return view.Runs{Over: over, Items: items, Pager: pager}, err
}

// readPage reads one page of a list, and one item more to learn if any follow.
func readPage[T any](page, size int, read func(offset, limit int) ([]T, error)) ([]T, views.Pager, error) {
	items, err := read((page-1)*size, size+1)
	return items[:min(len(items), size)], views.Pager{Number: page, More: len(items) > size}, err
}
