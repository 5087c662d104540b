package handlers

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
)

const (
	// streamPace is the least time between two events.
	streamPace = 100 * time.Millisecond
	// streamHeartbeat keeps proxies from closing a quiet stream, and brings the
	// changes that time alone makes, such as a round's timer running out.
	streamHeartbeat = 5 * time.Second
	// writePatience is how long a client may leave a write unread.
	writePatience = 10 * time.Second
)

// stream sends a "changed" event with the current version: at once, after each
// change to the topic, and as a heartbeat. The page fetches what it lacks. The stream ends
// when the client leaves, the server closes or the version cannot be read.
func (s *Server) stream(c echo.Context, topic play.Topic, version func() (string, error)) error {
	release, err := s.streams.take(c)
	if err != nil {
		return err
	}
	defer release()
	changed, stop := s.hall.Watch(topic)
	defer stop()
	ctx, cancel := s.whileOpen(c)
	defer cancel()

	events := openEvents(c)
	if err := events.control.SetReadDeadline(time.Time{}); err != nil {
		return err
	}
	for ctx.Err() == nil {
		now, err := version()
		if err != nil {
			return err
		}
		if events.send("changed", now) != nil {
			break // the client has left or stalled
		}
		time.Sleep(streamPace)
		select {
		case <-changed:
		case <-time.After(streamHeartbeat):
		case <-ctx.Done():
		}
	}
	return nil
}

// whileOpen returns a context that ends when the client leaves or the server closes.
func (s *Server) whileOpen(c echo.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(c.Request().Context())
	forget := context.AfterFunc(s.closing, cancel)
	return ctx, func() { forget(); cancel() }
}

// events is an answer of server-sent events.
type events struct {
	out     io.Writer
	control *http.ResponseController
}

func openEvents(c echo.Context) events {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set("X-Accel-Buffering", "no") // for nginx
	return events{out: c.Response(), control: http.NewResponseController(c.Response())}
}

func (e events) send(name, data string) error {
	deadline := e.control.SetWriteDeadline(time.Now().Add(writePatience))
	_, err := io.WriteString(e.out, "event: "+name+"\ndata: "+strings.ReplaceAll(data, "\n", " ")+"\n\n")
	return errors.Join(deadline, err, e.control.Flush())
}

// fingerprint is the version of a page that has no count of its own. Its parts
// must print without pointers.
func fingerprint(parts ...any) string {
	return fmt.Sprintf("%x 0", sha256.Sum224(fmt.Append(nil, parts...)))
}
