package play

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/menagerie-arcade/menagerie/game"
)

// ErrBusy refuses a client who already has N replays waiting.
const ErrBusy game.Code = "busy"

const (
	// MaxWaiting is enough for a class that opens one link from one address.
	MaxWaiting = 500
	// longReplay is the size of a run from which its replay counts as long.
	longReplay = 256 << 10
)

// Queue keeps replays, which can take a second, from slowing anyone else down.
// Each client has one under way at a time, and the long ones of all clients
// share half of the processors.
type Queue struct {
	processors *semaphore.Weighted
	mu         sync.Mutex
	clients    map[string]*clientQueue
}

// clientQueue is one client's work: the piece under way, and those that wait.
type clientQueue struct {
	working *semaphore.Weighted
	length  int
}

func newQueue() *Queue {
	half := max(1, runtime.GOMAXPROCS(0)/2)
	return &Queue{processors: semaphore.NewWeighted(int64(half)), clients: map[string]*clientQueue{}}
}

// Do does costly work once the context's client has no other under way. Any
// replay that the work asks for is a part of it, and does not wait again.
func (q *Queue) Do(ctx context.Context, work func(context.Context) error) error {
	client := clientOf(ctx)
	if client.Name == "" {
		return work(ctx)
	}
	queue, ahead := q.join(client.Name)
	defer q.leave(client.Name, queue)
	if ahead > MaxWaiting {
		return game.Refusal{Code: ErrBusy, N: MaxWaiting}
	}
	if err := queue.working.Acquire(ctx, 1); err != nil {
		return err
	}
	defer queue.working.Release(1)
	client.Name = ""
	return work(WithClient(ctx, client))
}

// replay is [Queue.Do] for playing so many bytes of a run again.
func (q *Queue) replay(ctx context.Context, bytes int, work func(context.Context) error) error {
	return q.Do(ctx, func(ctx context.Context) error {
		if bytes >= longReplay {
			if err := q.processors.Acquire(ctx, 1); err != nil {
				return err
			}
			defer q.processors.Release(1)
		}
		return work(ctx)
	})
}

func (q *Queue) join(client string) (queue *clientQueue, ahead int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if queue = q.clients[client]; queue == nil {
		queue = &clientQueue{working: semaphore.NewWeighted(1)}
		q.clients[client] = queue
	}
	queue.length++
	return queue, queue.length - 1
}

func (q *Queue) leave(client string, queue *clientQueue) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if queue.length--; queue.length == 0 {
		delete(q.clients, client)
	}
}
