package web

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

// QuotaLimits says how many of something may be open at once: for one player, for
// the visitors of one address who have no cookie yet, and on the whole server.
type QuotaLimits struct{ Player, Address, Server int }

// Quota counts something that stays open, such as streams.
type Quota struct {
	limits   QuotaLimits
	mu       sync.Mutex
	byClient map[string]int
	total    int
}

// NewQuota returns a quota of which nothing is taken.
func NewQuota(limits QuotaLimits) *Quota { return &Quota{limits: limits, byClient: map[string]int{}} }

// Take counts one more for the request's client, or refuses. The caller must
// call release when done.
func (q *Quota) Take(c echo.Context) (release func(), err error) {
	if player := Player(c); player != "" {
		return q.TakeFor(string(player), q.limits.Player)
	}
	return q.TakeFor(Address(c), q.limits.Address)
}

// TakeFor is [Quota.Take] for a named client, who may have so many open.
func (q *Quota) TakeFor(name string, allowed int) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.byClient[name] >= allowed:
		return nil, game.Refusal{Code: errTooManyOpen, N: allowed}
	case q.total >= q.limits.Server:
		return nil, game.Refusal{Code: errServerFull, N: q.limits.Server}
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

// Open returns how many are taken.
func (q *Quota) Open() int64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return int64(q.total)
}
