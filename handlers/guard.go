package handlers

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"
)

// maxBody is the largest request body, in bytes.
const maxBody = 64 << 10

// contentPolicy allows no inline script or style, and no other host.
const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		// Not no-referrer: forms on plain http would then send "Origin: null".
		header.Set(echo.HeaderReferrerPolicy, "same-origin")
		return next(c)
	}
}

func limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		limit := int64(maxBody)
		if c.Path() == importPath {
			limit = maxImport + maxBody // the file, and the form around it
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, limit)
		return next(c)
	}
}

// visit guards every route that goes by the session cookie. It refuses posts
// from other sites, finds the player, and holds them to the rate limit.
func (s *Server) visit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if s.origins.Check(c.Request()) != nil {
			return errCrossSite
		}
		limiter := s.strangers
		if player := s.sessions.player(c.Request()); player != "" {
			c.Set(playerKey, player)
			limiter = s.requests
		}
		if err := s.ration(c, limiter, client(c)); err != nil {
			return err
		}
		return next(c)
	}
}

// withStack makes a recovered panic an ordinary fault, which gets logged.
func withStack(_ echo.Context, err error, stack []byte) error {
	return fmt.Errorf("panic: %s\n%s", err.Error(), stack)
}
