package runs

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/catalog"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
)

// Move answers POST /runs/{id}/moves.
func (h *Handler) Move(c echo.Context) error {
	p, run := h.Site.Page(c), catalog.RunOf(c)
	p.Path = views.RunPath(run.ID)
	form, err := web.ReadForm(c)
	if err != nil {
		return err
	}
	stage, err := h.move(c, p, run, form)
	if err != nil {
		status, err := web.ShowAgain(&p, form, err)
		if err != nil {
			return err
		}
		return h.sendLatest(c, p, status)
	}
	switch {
	case !web.IsHTMX(c):
		return h.BackToRun(c)
	case stage == nil:
		return h.sendLatest(c, p, http.StatusOK)
	}
	return web.SendHTML(c, http.StatusOK, stage)
}

// move makes the move, and returns the new stage for htmx. It returns none after a
// run's last move, since an ending shows more than has been loaded.
func (h *Handler) move(c echo.Context, p views.Page, run play.Run, form web.Form) (stage []byte, err error) {
	n, err := form.MoveNumber()
	if err != nil {
		return nil, err
	}
	if string(run.ID) != c.Param("id") {
		return nil, play.ErrStale // the form is from before a park's reset
	}
	if err := run.Expects(n); err != nil {
		return nil, err
	}
	shown, err := h.load(c, p, &run)
	if err != nil {
		return nil, err
	}
	return catalog.GameOf(c).Move(c.Request().Context(), run, n, form, func(now catalog.Snapshot) templ.Component {
		if !web.IsHTMX(c) || now.Run().Over() {
			return nil
		}
		return now.Stage(showing(p, shown, now))
	})
}

// sendLatest reads the run again, and answers with it.
func (h *Handler) sendLatest(c echo.Context, p views.Page, status int) error {
	return h.Catalog.RequireRun(func(c echo.Context) error { return h.send(c, p, status) })(c)
}

// BackToRun answers GET /runs/{id}/moves. Without a script, a refused move leaves
// that address in the browser's bar.
func (h *Handler) BackToRun(c echo.Context) error {
	return h.Site.Redirect(c, views.RunPath(game.RunID(url.PathEscape(c.Param("id")))))
}
