package home

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/handlers/web"
	view "github.com/menagerie-arcade/menagerie/views/home"
)

// ShowImport answers GET /import.
func (h *Handler) ShowImport(c echo.Context) error {
	return web.Send(c, http.StatusOK, view.Import(h.Site.Page(c)))
}

// ShowBadFile is middleware that shows a refused import beside its form.
func (h *Handler) ShowBadFile(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		refusal, status := web.Classify(err)
		if status != http.StatusUnprocessableEntity {
			return err
		}
		refusal.Field = "file"
		p := h.Site.Page(c)
		p.Path, p.Problem = "/import", &refusal
		return web.Send(c, status, view.Import(p))
	}
}
