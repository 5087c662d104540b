package space

import (
	"context"
	"net/http"
	"strings"
	"sync"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/space"
	"github.com/menagerie-arcade/menagerie/handlers/catalog"
	"github.com/menagerie-arcade/menagerie/handlers/games/space/flight"
	"github.com/menagerie-arcade/menagerie/handlers/web"
)

// Handler is Space Folk with the route that is its own.
type Handler struct {
	Game *catalog.Game

	site     *web.Site
	services *play.Services
	runner   *flight.Runner
	quota    *web.Quota
	// closing ends when the flights must.
	closing context.Context
	// flying is read-locked by each open socket.
	flying sync.RWMutex
}

// New returns Space Folk, whose flights end with closing.
func New(closing context.Context, site *web.Site, services *play.Services) *Handler {
	runner := play.NewRunner(services, space.Rules)
	return &Handler{
		Game: newGame(services, runner), site: site, services: services, runner: runner, closing: closing,
		quota: web.NewQuota(web.QuotaLimits{Player: 5, Server: 500}),
	}
}

// Flights returns how many sockets are open.
func (h *Handler) Flights() int64 { return h.quota.Open() }

// Wait returns once every flight is saved. A socket is no request to net/http, so
// its shutdown does not wait for them.
func (h *Handler) Wait() {
	h.flying.Lock()
	defer h.flying.Unlock()
}

// Fly answers GET /runs/{id}/flight, which is a WebSocket.
func (h *Handler) Fly(c echo.Context) error {
	if catalog.GameOf(c) != h.Game {
		return play.ErrNotFound
	}
	release, err := h.quota.Take(c)
	if err != nil {
		return err
	}
	defer release()
	h.flying.RLock()
	defer h.flying.RUnlock()
	if h.closing.Err() != nil {
		return c.NoContent(http.StatusServiceUnavailable)
	}
	// Accept refuses any origin but the request's Host and the base URL's.
	var options websocket.AcceptOptions
	if h.site.Origin != "" {
		options.OriginPatterns = []string{strings.ReplaceAll(h.site.Origin, "[", `\[`)} // a pattern, where [ would open a class
	}
	if conn, err := websocket.Accept(c.Response(), c.Request(), &options); err == nil {
		return flight.Fly(c.Request().Context(), h.closing, conn, h.services, h.runner, catalog.RunOf(c))
	}
	return nil // Accept has answered
}
