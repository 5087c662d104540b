// Package handlers is Menagerie's HTTP side: routes, sessions and forms.
//
// It turns a request into a call on package play, and the result into a page
// from package views. It holds no rule of any game.
package handlers

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/desktop"
	"github.com/menagerie-arcade/menagerie/handlers/lan"
	"github.com/menagerie-arcade/menagerie/static"
)

// Config is what a [Server] is made of.
type Config struct {
	Hall  *play.Hall
	Rooms *room.Rooms
	Games []Game
	// Gate opens the server to the network on a local host's request. It may be nil.
	Gate *lan.Gate
	// CookieKey signs the session cookie.
	CookieKey []byte
	// BaseURL is the site's public address, or nil if it has none.
	BaseURL *url.URL
	// Hosted says that no request is local, wherever it seems to come from.
	Hosted bool
	// TrustedProxies are the networks whose forwarding headers count.
	TrustedProxies []netip.Prefix
	// HideSolutions keeps source code and written answers from everyone but the
	// host of a room that was made by a local request.
	HideSolutions bool
	// Ping reports whether the database answers.
	Ping func(context.Context) error
	Log  *slog.Logger
	// Observe is told of each request once it is answered. It may be nil.
	Observe func(route string, status int, took time.Duration)
}

// Server answers all of Menagerie's requests.
type Server struct {
	echo     *echo.Echo
	hall     *play.Hall
	rooms    *room.Rooms
	gate     *lan.Gate
	games    []Game
	site     site
	sessions sessionStore
	origins  *http.CrossOriginProtection
	// requests limits each player. The others limit each address: its requests
	// without a cookie, its new players and its wrong room codes.
	requests, strangers, arrivals, guesses *limiter
	streams, flights, uploads              *quota
	observe                                func(route string, status int, took time.Duration)
	ping                                   func(context.Context) error
	log                                    *slog.Logger
	teaching                               *teaching
	// closing ends when streams and sockets must.
	closing context.Context
	close   context.CancelFunc
	// sockets is read-locked by each open socket.
	sockets sync.RWMutex
}

// New returns a server for the given games.
func New(config Config) (*Server, error) {
	s := &Server{
		echo:      echo.New(),
		hall:      config.Hall,
		rooms:     config.Rooms,
		gate:      config.Gate,
		games:     config.Games,
		guesses:   newLimiter(errTooManyGuesses, guessesPerSecond, guessBurst),
		site:      newSite(config),
		sessions:  newSessionStore(config.CookieKey),
		origins:   http.NewCrossOriginProtection(),
		requests:  newLimiter(errTooFast, requestsPerSecond, requestBurst),
		arrivals:  newLimiter(errTooManyPlayers, arrivalsPerSecond, arrivalBurst),
		strangers: newLimiter(errTooFast, strangersPerSecond, strangerBurst),
		streams:   newQuota(streamAllowance),
		flights:   newQuota(socketAllowance),
		uploads:   newQuota(uploadAllowance),
		observe:   config.Observe,
		ping:      config.Ping,
		log:       config.Log,
		teaching:  newTeaching(config.HideSolutions),
	}
	s.closing, s.close = context.WithCancel(context.Background())
	if s.site.origin != "" {
		// A proxy may rewrite Host, which would otherwise fail our own forms.
		if err := s.origins.AddTrustedOrigin(s.site.origin); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}
	s.echo.IPExtractor = s.site.clientIP()
	s.echo.HTTPErrorHandler = s.fail
	s.routes()
	return s, nil
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }

// Close ends the open streams, for which a shutdown would otherwise wait, and
// the sockets. It returns once their flights are saved.
func (s *Server) Close() {
	s.close()
	s.gate.Close()
	s.sockets.Lock()
	defer s.sockets.Unlock()
}

// read is the methods that every page answers.
var read = []string{http.MethodGet, http.MethodHead}

func (s *Server) routes() {
	e := s.echo
	e.Pre(s.site.stripRoot)
	if s.observe != nil {
		e.Use(s.measure)
	}
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{DisableStackAll: true, LogErrorFunc: withStack}))
	e.Use(secureHeaders, limitBody, s.adviseOnProxy())

	e.Match(read, static.Prefix+"*", echo.WrapHandler(compressed(http.HandlerFunc(static.Serve))))
	e.Match(read, "/healthz", s.health)

	e.Match(read, "/", s.home, s.visit)
	e.Match(read, "/runs", s.listRuns, s.visit)
	e.Match(read, "/runs/:id", s.byRun(Game.show), s.visit)
	e.Match(read, "/runs/:id/:list", s.byRun(Game.list), s.visit)
	e.POST("/runs/:id/moves", s.byRun(Game.move), s.visit)
	e.POST("/runs/:id/delete", s.byRun(deleteRun), s.visit)
	// Without a script, a refused move leaves its address in the browser's bar.
	e.Match(read, "/runs/:id/moves", s.backToRun, s.visit)

	s.linkRoutes()
	s.roomRoutes()
	s.guideRoutes()
	for _, g := range s.games {
		g.routes(s)
	}
}

func (s *Server) linkRoutes() {
	e := s.echo
	e.POST("/nickname", s.rename, s.visit)
	e.POST(importPath, s.importRun, s.visit)
	e.Match(read, "/runs/:id/export", s.byCurrentRun(export), s.visit)
	e.Match(read, "/runs/:id/replay", s.byCurrentRun(ownReplay), s.visit)
	e.POST("/runs/:id/share", s.byCurrentRun(share), s.visit)

	e.Match(read, "/replays/:token", s.withShared(s.showReplay), s.visit)
	e.GET("/replays/:token/stream", s.withShared(s.streamReplay), s.visit)
	e.POST("/replays/:token/fork", s.withShared(s.fork), s.visit)
	e.POST("/replays/:token/revoke", s.withShared(s.revokeReplay), s.visit)

	e.Match(read, "/challenges/:token", s.withChallenge(s.showChallenge), s.visit)
	e.POST("/challenges/:token", s.withChallenge(s.enter), s.visit)
	e.POST("/challenges/:token/rematch", s.withChallenge(s.rematch), s.visit)
	e.POST("/challenges/:token/revoke", s.withChallenge(s.revokeChallenge), s.visit)

	e.Match(read, "/daily/:game", s.withDaily(s.showDaily), s.visit)
	e.POST("/daily/:game", s.withDaily(s.enter), s.visit)
}

func (s *Server) measure(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began := time.Now()
		if err := next(c); err != nil {
			c.Error(err) // only now is the status known
		}
		s.observe(c.Path(), c.Response().Status, time.Since(began))
		return nil
	}
}

func (s *Server) health(c echo.Context) error {
	c.Response().Header().Set(desktop.Header, "1")
	if err := s.ping(c.Request().Context()); err != nil {
		s.log.Error("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
