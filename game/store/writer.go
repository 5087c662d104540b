package store

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"sync/atomic"

	"github.com/menagerie-arcade/menagerie/game"
)

// maxBatch bounds the writes in one transaction, and so how long any waits.
const maxBatch = 256

var errClosed = errors.New("the database is closed")

// writer does all writing, in one goroutine. Most of a commit's time goes to
// waiting for the disk, so the writes that arrive meanwhile share the next one.
type writer struct {
	*dialect
	pool   *sql.DB
	jobs   chan job
	stop   context.CancelFunc
	closed chan struct{}
	// tx is nil until the first write, and again after a fault.
	tx              *tx
	commits, writes atomic.Int64
}

// job is one caller's write. Its change may refuse with a [game.Code], but only
// before it has altered anything: the job then fails alone. Any other error
// fails the whole transaction.
type job struct {
	change func(*tx) error
	done   chan error
}

func startWriter(d *dialect, pool *sql.DB) *writer {
	running, stop := context.WithCancel(context.Background())
	w := &writer{dialect: d, pool: pool, jobs: make(chan job), stop: stop, closed: make(chan struct{})}
	go w.run(running.Done())
	return w
}

// write returns once the change is on disk or has failed. It takes no context:
// a caller that gave up early could not know which of the two happened.
func (w *writer) write(change func(*tx) error) error {
	j := job{change: change, done: make(chan error, 1)}
	select {
	case w.jobs <- j:
		return unavailable(<-j.done)
	case <-w.closed:
		return unavailable(errClosed)
	}
}

func (w *writer) close() error {
	w.stop()
	<-w.closed
	return w.pool.Close()
}

func (w *writer) run(stopping <-chan struct{}) {
	defer close(w.closed)
	defer w.disconnect()
	for {
		select {
		case first := <-w.jobs:
			batch := w.gather(first)
			refusals, err := w.commit(batch)
			for i, j := range batch {
				if err != nil {
					j.done <- err
				} else {
					j.done <- refusals[i]
				}
			}
		case <-stopping:
			return
		}
	}
}

// gather adds the jobs that are already waiting. It never waits for more.
func (w *writer) gather(first job) []job {
	runtime.Gosched() // requests that are ready to run may be about to write
	batch := []job{first}
	for len(batch) < maxBatch {
		select {
		case next := <-w.jobs:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// commit runs the batch in one transaction, and returns each job's refusal.
func (w *writer) commit(batch []job) (refusals []error, err error) {
	ctx, cancel := w.bound(context.Background())
	defer cancel()
	defer func() {
		if err != nil {
			w.disconnect()
		}
	}()
	if err := w.beginTx(ctx); err != nil {
		return nil, err
	}
	for _, j := range batch {
		err := j.change(w.tx)
		if _, refused := game.AsRefusal(err); err != nil && !refused {
			return nil, err
		}
		refusals = append(refusals, err)
	}
	if _, err := w.tx.exec(`COMMIT`); err != nil {
		return nil, err
	}
	w.commits.Add(1)
	w.writes.Add(int64(len(batch)))
	return refusals, nil
}

// beginTx starts a transaction. If the connection has died since the last one,
// nothing is lost yet, and a new connection takes over.
func (w *writer) beginTx(ctx context.Context) error {
	if w.tx != nil {
		w.tx.ctx = ctx
		if _, err := w.tx.conn.ExecContext(ctx, w.begin); err == nil || ctx.Err() != nil {
			return err
		}
		w.disconnect()
	}
	conn, err := w.pool.Conn(ctx)
	if err != nil {
		return err
	}
	w.tx = &tx{dialect: w.dialect, conn: conn, prepared: map[string]*sql.Stmt{}, ctx: ctx}
	_, err = conn.ExecContext(ctx, w.begin)
	return err
}

func (w *writer) disconnect() {
	if w.tx != nil {
		w.tx.drop()
		w.tx = nil
	}
}

// Commits returns how many commits this server has made.
func (db *DB) Commits() int64 { return db.writer.commits.Load() }

// Writes returns how many writes have shared those commits.
func (db *DB) Writes() int64 { return db.writer.writes.Load() }
