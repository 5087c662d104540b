package handlers

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

var gzippers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only for an unknown level
	return w
}}

// rendering is a page in memory. Rendering and sending are two steps, so that a
// failed template sends nothing, and no run stays locked for a slow network.
type rendering struct{ bytes.Buffer }

func (r *rendering) of(ctx context.Context, component templ.Component) error {
	return component.Render(ctx, &r.Buffer)
}

func (r *rendering) send(c echo.Context, status int) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	// Back must show neither a stale move number nor a bare fragment.
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderVary, "HX-Request, Accept-Encoding, Accept-Language, Cookie")
	if !strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip") {
		return c.HTMLBlob(status, r.Bytes())
	}
	header.Set(echo.HeaderContentEncoding, "gzip")
	c.Response().WriteHeader(status)
	w, _ := gzippers.Get().(*gzip.Writer)
	defer gzippers.Put(w)
	w.Reset(c.Response())
	_, err := w.Write(r.Bytes())
	return errors.Join(err, w.Close())
}

// send renders a component and sends it.
func send(c echo.Context, status int, component templ.Component) error {
	var page rendering
	if err := page.of(c.Request().Context(), component); err != nil {
		return err
	}
	return page.send(c, status)
}
