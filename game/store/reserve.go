package store

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"

	sqlitelib "modernc.org/sqlite/lib"
)

// reserveSize is enough to delete as much as SQLite's log can hold.
const reserveSize = 8 << 20

// reserve is a file beside a SQLite database that does nothing but take up space.
// A deletion has to write before it frees anything, so on a full disk it gets the
// reserve's space. For PostgreSQL the path is "", and there is no such file.
type reserve struct {
	path string
	mu   sync.Mutex
	// inUse keeps all other writes from taking the space meanwhile.
	inUse atomic.Bool
}

func reservePath(database string) string { return database + "-reserve" }

// releaseFor empties the file if an error may be for lack of space, and reports
// whether it is worth trying again.
func (r *reserve) releaseFor(err error) bool {
	code := sqliteCode(err)
	return (code == sqlitelib.SQLITE_FULL || code == sqlitelib.SQLITE_IOERR) && r.release()
}

// release empties the file, and reports whether it could.
func (r *reserve) release() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.inUse.Store(true)
	return os.Truncate(r.path, 0) == nil
}

// refill takes back as much of the space as the disk has. A disk that has never
// had room for a whole reserve gets none.
func (r *reserve) refill() error {
	if r.path == "" {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.inUse.Store(false)
	var size int64
	info, err := os.Stat(r.path)
	if err == nil {
		size = info.Size()
	}
	isNew := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	// Two servers on one file write to the same places, so the reserve never doubles.
	// Zeros would take no space on a disk that compresses.
	_, err = io.CopyN(io.NewOffsetWriter(file, size), rand.Reader, reserveSize-size)
	if err = errors.Join(err, file.Close()); err != nil && isNew {
		return errors.Join(err, os.Remove(r.path))
	}
	return err
}

// makeRoom frees what can be freed on a full disk, so that a write which follows a
// deletion need not be refused. It finishes the sweep, and then empties SQLite's log.
// SQLite would wait for the log to reach 4 MB, which on a disk with less room than
// that it never does. The file has to grow first, and the reserve lets it.
func (db *DB) makeRoom() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err := db.sweepIfNeeded(ctx); err != nil {
		return err
	}
	if err := db.sweeping.Acquire(ctx, 1); err != nil {
		return err
	}
	defer db.sweeping.Release(1)
	defer func() { _ = db.reserve.refill() }() // a disk that is still full takes a part of it
	writer, isFile := db.writer.(*sqliteWriter)
	if !isFile || db.Commits() == db.emptiedAt {
		return nil // nothing has gone into the log since it was last emptied
	}
	db.emptiedAt = db.Commits()
	db.reserve.release()
	return writer.shrink()
}
