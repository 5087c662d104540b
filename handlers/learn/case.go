package learn

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/catalog"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/learn"
)

// caseSeed gives everyone who opens a case's link the same game after it, too.
const caseSeed = "case"

// ShowCase answers GET /try/{game}, whose query fills the form.
func (h *Handler) ShowCase(c echo.Context) error {
	form := web.QueryForm(c)
	_, err := catalog.GameOf(c).Cases.Terms(form)
	return h.sendCase(c, form, err)
}

// PlayCase answers POST /try/{game}.
func (h *Handler) PlayCase(c echo.Context) error {
	form := web.FormOf(c)
	terms, err := catalog.GameOf(c).Cases.Terms(form)
	if err != nil {
		return h.sendCase(c, form, err)
	}
	terms.Seed = dice.SeedFrom(caseSeed)
	run, err := h.startRun(c, terms)
	if err != nil {
		return h.sendCase(c, form, err)
	}
	return h.Site.Redirect(c, pathWithXRay(run))
}

func (h *Handler) sendCase(c echo.Context, form web.Form, refused error) error {
	g := catalog.GameOf(c)
	page, err := h.formPage(c, "/try/"+g.View.Name, form, refused)
	if err != nil {
		return err
	}
	return web.Send(c, page.status, view.CasePage(page.Page, g.View, g.Cases.Cases, page.link))
}

// startRun starts an assisted run on rules that the visitor has chosen.
func (h *Handler) startRun(c echo.Context, terms play.Terms) (game.Run, error) {
	player, err := h.Sessions.EnsurePlayer(c)
	if err != nil {
		return game.Run{}, err
	}
	return catalog.GameOf(c).Restore(c.Request().Context(), player, play.Record{Terms: terms})
}

// formPage is a page whose address holds its form. It has the reason why that form
// was refused, or else its link, if anything was filled in.
type formPage struct {
	views.Page
	status int
	link   views.Link
}

func (h *Handler) formPage(c echo.Context, path string, form web.Form, refused error) (page formPage, err error) {
	page = formPage{Page: h.Site.Page(c), status: http.StatusOK}
	page.Path, page.Form = path+"?"+form.Query(), form.Values
	if refused != nil {
		page.status, err = web.ShowAgain(&page.Page, form, refused)
	} else if len(form.Values) > 0 {
		page.link = h.Site.Link(c, page.Path)
	}
	return page, err
}
