package play

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
)

// ErrBusy refuses a client who already has N replays waiting.
const ErrBusy game.Code = "busy"

const (
	// MaxWaiting is enough for a class that opens one link from one address.
	MaxWaiting = 500
	// stint is how long a replay works before it lets another have a go.
	stint = time.Millisecond
)

// turns keeps replays, which can take a second, from slowing anyone else down.
// Each client has one under way at a time. Those that outlast a stint then
// share half of the processors, and leave the rest to moves and pages.
type turns struct {
	mu         sync.Mutex
	lines      map[string]*line
	processors chan struct{}
}

// line is one client's replays: the one that has the turn, and those waiting.
type line struct {
	turn   chan struct{}
	length int
}

func newTurns() *turns {
	return &turns{lines: map[string]*line{}, processors: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

type clientKey struct{}

// ForClient returns a context whose replays count as the named client's.
func ForClient(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, clientKey{}, name)
}

// InTurn does costly work once the context's client has no other under way.
// Replays that the work asks for are part of the same turn. Work without a
// client is the server's own, and does not wait.
func (h *Hall) InTurn(ctx context.Context, work func(context.Context) error) error {
	client, _ := ctx.Value(clientKey{}).(string)
	if client == "" {
		return work(ctx)
	}
	l, ahead := h.turns.join(client)
	defer h.turns.leave(client, l)
	if ahead > MaxWaiting {
		return game.Refusal{Code: ErrBusy, N: MaxWaiting}
	}
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
		return work(ForClient(ctx, ""))
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *turns) join(client string) (l *line, ahead int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if l = t.lines[client]; l == nil {
		l = &line{turn: make(chan struct{}, 1)}
		t.lines[client] = l
	}
	l.length++
	return l, l.length - 1
}

func (t *turns) leave(client string, l *line) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if l.length--; l.length == 0 {
		delete(t.lines, client)
	}
}

// paced yields the moves a stint at a time. Only the first stint goes without
// one of the shared processors. It stops early if ctx ends, so its caller must
// check ctx afterwards.
func paced[M any](ctx context.Context, t *turns, moves []M) iter.Seq[M] {
	return func(yield func(M) bool) {
		left := moves
		work := func() {
			for began := time.Now(); len(left) > 0 && time.Since(began) < stint; {
				if move := left[0]; yield(move) {
					left = left[1:]
				} else {
					left = nil
				}
			}
		}
		for work(); len(left) > 0 && ctx.Err() == nil; {
			t.onProcessor(work)
		}
	}
}

// onProcessor waits its place in the queue, which moves on with every stint.
func (t *turns) onProcessor(work func()) {
	t.processors <- struct{}{}
	defer func() { <-t.processors }()
	runtime.Gosched() // with a single processor, this is all that lets a move in
	work()
}
