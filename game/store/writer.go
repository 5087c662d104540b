package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/menagerie-arcade/menagerie/game"
)

// maxBatch bounds the writes in one transaction, and so how long any waits.
const maxBatch = 256

var errClosed = errors.New("the database is closed")

// writer does all writing, in one goroutine. Most of a commit's time goes to
// waiting for the disk, so the writes that arrive meanwhile share the next one.
type writer struct {
	pool   *sql.DB
	jobs   chan job
	stop   context.CancelFunc
	closed chan struct{}
}

// job is one caller's write. Its change may refuse with a [game.Code], but only
// before it has altered anything: the job then fails alone. Any other error
// fails the whole transaction.
type job struct {
	change func(*tx) error
	done   chan error
}

func startWriter(pool *sql.DB) *writer {
	running, stop := context.WithCancel(context.Background())
	w := &writer{pool: pool, jobs: make(chan job), stop: stop, closed: make(chan struct{})}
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
	begun, err := w.pool.BeginTx(context.Background(), nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = begun.Rollback() }() // does nothing after a commit

	shared := &tx{sql: begun, prepared: map[string]*sql.Stmt{}}
	for _, j := range batch {
		err := j.change(shared)
		if _, refused := game.AsRefusal(err); err != nil && !refused {
			return nil, err
		}
		refusals = append(refusals, err)
	}
	return refusals, begun.Commit()
}

// tx is a transaction that parses each statement once, however many jobs use it.
type tx struct {
	sql      *sql.Tx
	prepared map[string]*sql.Stmt
}

// exec runs a statement, and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) (int64, error) {
	ctx := context.Background()
	statement, ok := t.prepared[query]
	if !ok {
		var err error
		if statement, err = t.sql.PrepareContext(ctx, query); err != nil { // closed with the transaction
			return 0, err
		}
		t.prepared[query] = statement
	}
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// count runs a query for one number, which sees the transaction's own changes.
func (t *tx) count(query string, args ...any) (n int, err error) {
	err = t.sql.QueryRowContext(context.Background(), query, args...).Scan(&n)
	return n, err
}

// must runs a statement, and returns the refusal if it changed no row.
func (t *tx) must(refusal game.Code, query string, args ...any) error {
	changed, err := t.exec(query, args...)
	if err == nil && changed == 0 {
		return refusal
	}
	return err
}
