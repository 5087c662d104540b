package handlers

import (
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
)

// The reasons to refuse one more of something that stays open.
const (
	errTooManyOpen game.Code = "too_many_open"
	errServerFull  game.Code = "server_full"
)

// allowance is how many of something may be open at once: for one player, for
// the visitors of one address who have no cookie yet, and on the whole server.
type allowance struct{ player, address, server int }

var (
	streamAllowance = allowance{player: 20, address: 1000, server: 4000}
	socketAllowance = allowance{player: 5, server: 500}
	// For large imports alone, each of which is held in memory.
	uploadAllowance = allowance{player: 1, address: 1, server: 2}
)

// quota counts what is open against an allowance.
type quota struct {
	allowance
	mu       sync.Mutex
	byClient map[string]int
	total    int
}

func newQuota(a allowance) *quota { return &quota{allowance: a, byClient: map[string]int{}} }

// take counts one more for the request's client, or refuses. The caller must
// call release when done.
func (q *quota) take(c echo.Context) (release func(), err error) {
	if actor(c).Player != "" {
		return q.takeFor(client(c), q.player)
	}
	return q.takeFor(client(c), q.address)
}

// takeFor is take for a named client, who may have so many open.
func (q *quota) takeFor(name string, allowed int) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.byClient[name] >= allowed:
		return nil, game.Refusal{Code: errTooManyOpen, N: allowed}
	case q.total >= q.server:
		return nil, game.Refusal{Code: errServerFull, N: q.server}
	}
	q.byClient[name]++
	q.total++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.byClient[name]--; q.byClient[name] == 0 {
			delete(q.byClient, name)
		}
		q.total--
	}, nil
}

func (q *quota) open() int64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return int64(q.total)
}

// Streams returns how many event streams are open.
func (s *Server) Streams() int64 { return s.streams.open() }

// Flights returns how many live flights have a socket open.
func (s *Server) Flights() int64 { return s.flights.open() }
