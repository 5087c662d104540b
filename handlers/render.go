package handlers

import (
	"bytes"
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// compressed gzips a handler's answer for a client that accepts it. It is not
// middleware for every route, because streams and sockets must stay outside it.
var compressed = func() func(http.Handler) http.HandlerFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))
	if err != nil {
		panic(err) // the options are constants
	}
	return wrap
}()

// rendering is a page in memory. Rendering and sending are two steps, so that a
// failed template sends nothing, and no run stays locked for a slow network.
type rendering struct{ html bytes.Buffer }

func (r *rendering) of(ctx context.Context, component templ.Component) error {
	return component.Render(ctx, &r.html)
}

// send sends what has been rendered.
func (r *rendering) send(c echo.Context, status int) (err error) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	// Back must show neither a stale move number nor a bare fragment.
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderVary, "HX-Request, Accept-Language, Cookie")
	compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, err = r.html.WriteTo(w)
	})).ServeHTTP(c.Response(), c.Request())
	return err
}

// send renders a component and sends it.
func send(c echo.Context, status int, component templ.Component) error {
	var page rendering
	if err := page.of(c.Request().Context(), component); err != nil {
		return err
	}
	return page.send(c, status)
}
