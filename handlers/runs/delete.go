package runs

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
)

// Delete answers POST /runs/{id}/delete.
func (h *Handler) Delete(c echo.Context) error {
	ctx, player, id := c.Request().Context(), web.Player(c), game.RunID(c.Param("id"))
	run, err := h.Runs.Find(ctx, player, id)
	if g := h.Catalog.Find(id.Game()); g != nil && errors.Is(err, play.ErrNotFound) {
		// The list of runs may be from before a park's reset.
		if run, err = g.FindRun(c, id); err == nil && run.Owner != player {
			err = play.ErrNotFound
		}
	}
	if err == nil {
		err = h.Runs.Delete(ctx, run)
	}
	if err != nil {
		return err
	}
	return h.Site.Redirect(c, "/")
}
