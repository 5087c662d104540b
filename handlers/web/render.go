package web

import (
	"bytes"
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// Compressed gzips a handler's answer for a client that accepts it. It is not
// middleware for every route, because streams and sockets must stay outside it.
var Compressed = func() func(http.Handler) http.HandlerFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))
	if err != nil {
		panic(err) // the options are constants
	}
	return wrap
}()

// Render returns a component's HTML. Rendering and sending are two steps, so that
// a failed template sends nothing, and no run stays locked for a slow network.
func Render(ctx context.Context, component templ.Component) ([]byte, error) {
	html := bytes.NewBuffer(make([]byte, 0, 16<<10)) // room for most stages
	err := component.Render(ctx, html)
	return html.Bytes(), err
}

// Send renders a component and sends it.
func Send(c echo.Context, status int, component templ.Component) error {
	html, err := Render(c.Request().Context(), component)
	if err != nil {
		return err
	}
	return SendHTML(c, status, html)
}

// SendHTML sends what has been rendered.
func SendHTML(c echo.Context, status int, html []byte) (err error) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	// Back must show neither a stale move number nor a bare fragment.
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderVary, "HX-Request, Accept-Language, Cookie")
	Compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, err = w.Write(html)
	})).ServeHTTP(c.Response(), c.Request())
	return err
}

// Download makes the answer a file to save. Its name must need no escaping.
func Download(c echo.Context, name string) {
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
}

// IsHTMX reports whether htmx sent the request, and so wants a fragment.
func IsHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") != "" }

// Redirect sends the browser on to a path of this site.
func (s *Site) Redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, s.root+path)
}
