package handlers

import (
	"bytes"
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// Made anew for each page, these would be a third of all that a move allocates.
var (
	buffers  = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	gzippers = sync.Pool{New: func() any {
		w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only for an unknown level
		return w
	}}
)

// rendering is a page in memory. Rendering and sending are two steps, so that a
// failed template sends nothing, and no run stays locked for a slow network.
type rendering struct{ *bytes.Buffer }

func (r *rendering) of(ctx context.Context, component templ.Component) error {
	if r.Buffer == nil {
		r.Buffer, _ = buffers.Get().(*bytes.Buffer)
	}
	return component.Render(ctx, r.Buffer)
}

// send sends what has been rendered, and forgets it.
func (r *rendering) send(c echo.Context, status int) error {
	defer r.recycle()
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	// Back must show neither a stale move number nor a bare fragment.
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderVary, "HX-Request, Accept-Encoding, Accept-Language, Cookie")
	if strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip") {
		header.Set(echo.HeaderContentEncoding, "gzip")
		r.compress()
	}
	// With its length known, a page goes out in fewer writes.
	header.Set(echo.HeaderContentLength, strconv.Itoa(r.Len()))
	return c.HTMLBlob(status, r.Bytes())
}

// compress writes to memory, so nothing in it can fail.
func (r *rendering) compress() {
	packed, _ := buffers.Get().(*bytes.Buffer)
	w, _ := gzippers.Get().(*gzip.Writer)
	defer gzippers.Put(w)
	w.Reset(packed)
	_, _ = w.Write(r.Bytes())
	_ = w.Close()
	r.recycle()
	r.Buffer = packed
}

func (r *rendering) recycle() {
	r.Reset()
	buffers.Put(r.Buffer)
	r.Buffer = nil
}

// send renders a component and sends it.
func send(c echo.Context, status int, component templ.Component) error {
	var page rendering
	if err := page.of(c.Request().Context(), component); err != nil {
		return err
	}
	return page.send(c, status)
}
