package store

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// openingPatience is how long a server waits for another to finish opening a file.
const openingPatience = 30 * time.Second

var errBeingOpened = errors.New("another Menagerie is still updating its tables: try again once that one has started")

// lockOpening lets one process at a time open a SQLite file. SQLite's own locks
// are not enough: it does not wait for them when it turns on its log, and the
// migrations are several transactions.
func lockOpening(ctx context.Context, path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(ctx, openingPatience)
	defer cancel()
	lock := flock.New(path + "-lock")
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, errBeingOpened
	} else if err != nil {
		return nil, err
	}
	// Once the file is set up the lock has done its work, so neither failure matters.
	return func() {
		_ = lock.Unlock()
		_ = os.Remove(lock.Path())
	}, nil
}
