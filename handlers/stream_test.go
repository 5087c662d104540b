package handlers_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// listen opens a stream, and returns a function that waits for its next new version.
func listen(ctx context.Context, app *apptest.App, who *apptest.Client, path string) (next func() error, err error) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, app.URL+path+"/stream", nil)
	response, err := who.HTTP.Do(request) //nolint:bodyclose // ctx ends it
	if err != nil {
		return nil, err
	}
	lines, last := bufio.NewScanner(response.Body), ""
	next = func() error {
		for lines.Scan() {
			if version, ok := strings.CutPrefix(lines.Text(), "data: "); ok && version != last {
				last = version
				return nil
			}
		}
		return errors.Join(errors.New("the stream has ended"), lines.Err())
	}
	return next, next()
}

// stall opens a stream through a pipe, which has no buffer, and reads one byte of
// it. The server's very first write therefore never ends.
func stall(ctx context.Context, c class, who *apptest.Client) error {
	near, far := net.Pipe()
	server := &http.Server{Handler: c.app}
	context.AfterFunc(ctx, func() { _ = near.Close() })
	go func() { _ = server.Serve(&oneConnection{Conn: far}) }()

	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, c.app.URL+c.path+"/stream", nil)
	for _, cookie := range who.HTTP.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	err := request.Write(near)
	_, readErr := near.Read(make([]byte, 1))
	return errors.Join(err, readErr)
}

// oneConnection is a listener that accepts once.
type oneConnection struct {
	net.Conn
	taken bool
}

func (l *oneConnection) Addr() net.Addr { return l.LocalAddr() }
func (l *oneConnection) Close() error   { return nil }
func (l *oneConnection) Accept() (net.Conn, error) {
	if l.taken {
		return nil, net.ErrClosed
	}
	l.taken = true
	return l.Conn, nil
}

func streamsRunning() int {
	stacks := make([]byte, 16<<20)
	return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "web.(*Streams).Serve(")
}

// Not parallel, since it counts the goroutines of the whole process.
func TestAStalledStreamHoldsNobodyUpAndClosedOnesLeaveNoGoroutine(t *testing.T) {
	c := newClass(t)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	stalled := stall(ctx, c, c.join(""))
	next, err := listen(ctx, c.app, c.join(""), c.path)
	if err := errors.Join(stalled, err); err != nil || streamsRunning() != 2 {
		t.Fatalf("%d streams, %v", streamsRunning(), err)
	}
	for range 5 {
		if c.do("round", "game", "capture"); next() != nil {
			t.Fatal("a change was not heard of")
		}
	}
	leave()
	apptest.Eventually(t, "no stream is running", func() bool { return streamsRunning() == 0 })
}

// BenchmarkClass has 300 students behind one address join, listen and vote.
func BenchmarkClass(b *testing.B) {
	const size = 300
	for b.Loop() {
		c := newClass(b)
		ctx, leave := context.WithCancel(b.Context())
		students, streams := make([]*apptest.Client, size), make([]func() error, size)
		everyone := func(act func(i int) error) {
			var wg sync.WaitGroup
			for i := range size {
				wg.Go(func() {
					if err := act(i); err != nil {
						b.Error(err)
					}
				})
			}
			wg.Wait()
		}
		projector, err := listen(ctx, c.app, c.teacher, c.host)
		if err != nil {
			b.Fatal(err)
		}
		// shown waits until the projector's stream and then its stage have a text.
		shown := func(selector, text string) {
			for seen := false; !seen; seen = strings.Contains(c.teacher.With("HX-Request", "true").Get(c.host).Read(selector), text) {
				if err := projector(); err != nil {
					b.Fatal(err)
				}
			}
		}

		began := time.Now()
		everyone(func(i int) (err error) {
			c.stranger().Get(c.path).Is(http.StatusOK)
			students[i] = c.join("")
			students[i].Get(c.path).Is(http.StatusOK)
			streams[i], err = listen(ctx, c.app, students[i], c.path)
			return err
		})
		b.ReportMetric(time.Since(began).Seconds(), "s-to-join")

		c.do("vote", "game", "capture")
		everyone(func(i int) error {
			err := streams[i]()
			c.vote(students[i], c.path, "web0").Goes()
			return err
		})
		c.teacher.Get(c.host).Says("#turnout", "300 of 300").Says("#vote-web0 b", "300")

		// From the host's click until every phone has fetched the question and answered it.
		began = time.Now()
		c.do("question", "text", "Ready?", "choice-a", "yes", "choice-b", "no", "right", "a")
		everyone(func(i int) error {
			err := streams[i]()
			c.answer(students[i], "a")
			return err
		})
		b.ReportMetric(time.Since(began).Seconds(), "s-to-answer")
		c.teacher.Get(c.host).Says("#turnout", "300 of 300")
		began = time.Now()
		c.teacher.Get(c.host+"/lectures/1").Says("#questions", "300 of 300")
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms-to-report")

		c.do("round", "game", "capture")
		runs := make([]string, size)
		everyone(func(i int) error { runs[i] = students[i].Post(c.path + "/play").Goes(); return nil })
		if projector, err = listen(ctx, c.app, c.teacher, c.host); err != nil { // afresh, without the rush's events
			b.Fatal(err)
		}
		var slowest time.Duration
		for i := range 20 {
			began := time.Now()
			students[i].Post(runs[i]+"/moves", "n", "0", "move", "retire").Goes()
			shown("#finished", fmt.Sprint(i+1, " of 300"))
			slowest = max(slowest, time.Since(began))
		}
		b.ReportMetric(float64(slowest.Milliseconds()), "ms-to-projector")
		leave()
	}
}
