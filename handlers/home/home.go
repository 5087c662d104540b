// Package home serves the home page and the rest of what is a player's own: their
// runs, days and challenges, their nickname, their field guide and their devices.
package home

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/catalog"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/home"
)

// Handler answers the routes of this package.
type Handler struct {
	Site     *web.Site
	Sessions *web.Sessions
	Catalog  *catalog.Catalog
	Runs     *play.Runs
	Contests *play.Contests
	Players  *play.Players
	History  *play.History
	Devices  *play.Devices
	Now      func() time.Time
	Rooms    *room.Rooms
}

// These say how many the home page's lists show.
const runsAtHome, challengesAtHome = 6, 4

// Show answers GET /, and renews a player's cookie.
func (h *Handler) Show(c echo.Context) error {
	if web.Player(c) != "" {
		if _, err := h.Sessions.EnsurePlayer(c); err != nil {
			return err
		}
	}
	return h.send(c, h.Site.Page(c), http.StatusOK)
}

func (h *Handler) send(c echo.Context, p views.Page, status int) (err error) {
	ctx, player := c.Request().Context(), web.Player(c)
	var model view.Model
	if model.Player, err = h.player(c); err != nil {
		return err
	}
	if model.Playing, err = h.runs(c, false, 1, runsAtHome); err != nil {
		return err
	}
	if model.Past, err = h.runs(c, true, 1, runsAtHome); err != nil {
		return err
	}
	if model.Guide, err = h.chapters(c, p); err != nil {
		return err
	}
	if model.Tonight, err = h.tonight(c); err != nil {
		return err
	}
	if player != "" {
		if model.Challenges, err = h.results(c, play.Challenge, 1, challengesAtHome); err != nil {
			return err
		}
		if model.Nickname, err = h.Players.Nickname(ctx, player); err != nil {
			return err
		}
		if model.Rooms, err = h.Rooms.Of(ctx, player); err != nil {
			return err
		}
	}
	p.Path = "/"
	return web.Send(c, status, view.Home(p, model))
}

// tonight returns today's contest in the game whose days are numbered. It stores
// nothing: the contest is made when someone presses Play.
func (h *Handler) tonight(c echo.Context) (views.Daily, error) {
	games := h.Catalog.Views()
	featured := games[slices.IndexFunc(games, func(g views.Game) bool { return g.Edition != nil })]
	contest, err := h.Contests.Daily(c.Request().Context(), featured.Name, play.DayOf(h.Now()))
	if err != nil {
		return views.Daily{}, err
	}
	return h.Catalog.Daily(c, contest)
}

// sendRefused shows the home page again, with what was typed and why it was refused.
func (h *Handler) sendRefused(c echo.Context, err error, typed url.Values) error {
	refusal, status := web.Classify(err)
	p := h.Site.Page(c)
	p.Problem, p.Form = &refusal, typed
	return h.send(c, p, status)
}

// ShowWrongCode is middleware that gives a mistyped room code back on the home
// page, to be corrected.
func (h *Handler) ShowWrongCode(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := next(c)
		if refusal, _ := game.AsRefusal(err); refusal.Code != room.ErrNoRoom || web.IsHTMX(c) || c.Response().Committed {
			return err
		}
		return h.sendRefused(c, err, url.Values{"code": {cmp.Or(web.Param(c, "code"), c.QueryParam("code"))}})
	}
}
