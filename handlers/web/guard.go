package web

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

// MaxBody is the largest request body, in bytes.
const MaxBody = 64 << 10

// contentPolicy allows no inline script or style, and no other host.
const contentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// SecureHeaders is middleware that tells browsers what no page needs.
func SecureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderContentSecurityPolicy, contentPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		// Not no-referrer: forms on plain http would then send "Origin: null".
		header.Set(echo.HeaderReferrerPolicy, "same-origin")
		return next(c)
	}
}

// LimitBody returns middleware that limits each request's body to [MaxBody]. A
// route that takes a file may have so many bytes more.
func LimitBody(uploads map[string]int64) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, MaxBody+uploads[c.Path()])
			return next(c)
		}
	}
}

// Recover is middleware that makes a panic an ordinary fault, which gets logged.
var Recover = middleware.RecoverWithConfig(middleware.RecoverConfig{
	DisableStackAll: true,
	LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
		return fmt.Errorf("panic: %s\n%s", err.Error(), stack)
	},
})
