package play

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/menagerie-arcade/menagerie/game"
)

// tableMemory bounds the bytes of one table's live states.
const tableMemory = 16 << 20

// weight estimates the bytes of a run's state from what is stored of it, since Go
// cannot measure a value. A test holds the estimate above each game's real size.
func weight(run game.Run) int {
	// A state grows with its first moves. After that the rules' own limits hold it.
	const growing = 512 << 10
	return 8<<10 + len(run.Settings) + 5*min(run.Size, growing)
}

// seats keeps a table's most recently used seats, as many as fit its memory.
type seats[S any] struct {
	mu    sync.Mutex
	byRun *simplelru.LRU[game.RunID, *weighed[S]]
	total int
	// allTables sums the totals of a hall's tables.
	allTables *atomic.Int64
}

type weighed[S any] struct {
	seat   *seat[S]
	weight int
}

func newSeats[S any](allTables *atomic.Int64) *seats[S] {
	ss := &seats[S]{allTables: allTables}
	evicted := func(_ game.RunID, w *weighed[S]) { ss.set(w, 0) }
	ss.byRun, _ = simplelru.NewLRU(math.MaxInt, evicted) // fails only for a size below 1
	return ss
}

// Cached returns the estimated bytes of the live states in memory.
func (h *Hall) Cached() int64 { return h.cached.Load() }

// find returns the run's seat, or a new and empty one. That weighs nothing, so
// asking for runs that do not exist evicts none that do.
func (ss *seats[S]) find(id game.RunID) *seat[S] {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	w, seated := ss.byRun.Get(id)
	if !seated {
		w = &weighed[S]{seat: &seat[S]{}}
		ss.byRun.Add(id, w)
	}
	return w.seat
}

// add seats a new run, unless someone has already come for it.
func (ss *seats[S]) add(id game.RunID, s *seat[S]) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	if !ss.byRun.Contains(id) {
		w := &weighed[S]{seat: s}
		ss.byRun.Add(id, w)
		ss.set(w, weight(s.run))
		ss.trim()
	}
}

// reweigh notes how a seat has grown. The caller holds its lock.
func (ss *seats[S]) reweigh(id game.RunID, s *seat[S]) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	if w, seated := ss.byRun.Get(id); seated && w.seat == s {
		ss.set(w, weight(s.run))
		ss.trim()
	}
}

func (ss *seats[S]) remove(id game.RunID) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.byRun.Remove(id)
}

func (ss *seats[S]) set(w *weighed[S], weight int) {
	ss.total += weight - w.weight
	ss.allTables.Add(int64(weight - w.weight))
	w.weight = weight
}

func (ss *seats[S]) trim() {
	for ss.total > tableMemory {
		ss.byRun.RemoveOldest()
	}
}
