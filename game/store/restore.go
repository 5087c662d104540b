package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"os"

	modernc "modernc.org/sqlite"
)

// Restore copies a backup into a database that has never been used, which may
// be of either kind. The backup stays as it is.
func Restore(ctx context.Context, file, target string) error {
	// An older backup has to be migrated first, so the work is done on a copy.
	// With no path, SQLite keeps it in a file that goes with the process, however
	// that ends.
	copied, err := openFile("", copyOptions, 1)
	if err != nil {
		return err
	}
	defer copied.Close()
	if IsPostgres(file) {
		err = loadPostgres(ctx, file, copied)
	} else {
		err = loadSQLite(ctx, file, copied)
	}
	if err != nil {
		return err
	}
	to, err := Open(ctx, target)
	if err != nil {
		return err
	}
	return errors.Join(fill(ctx, copied, to.writePool, copied), to.Close())
}

// loadSQLite copies a file into an empty SQLite database, and migrates the copy.
func loadSQLite(ctx context.Context, path string, to *sql.DB) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	// A file without a log is whole, and no server has it open. Calling it immutable
	// keeps SQLite from making a log beside it, in a folder that may be read-only.
	options := "mode=ro&immutable=1"
	if _, err := os.Stat(path + "-wal"); err == nil {
		options = "mode=ro&" + waitForLocks
	}
	if err := copyPages(ctx, fileURI(path, options), to); err != nil {
		return err
	}
	if version, err := sqlite.version(ctx, to); version == 0 {
		return cmp.Or(err, errNotOurs)
	}
	return sqlite.migrate(ctx, to)
}

// copyPages uses SQLite's backup API, which only the driver's own connection offers.
func copyPages(ctx context.Context, uri string, to *sql.DB) error {
	type restorer interface {
		NewRestore(uri string) (*modernc.Backup, error)
	}
	conn, err := to.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driverConn any) error {
		pages, err := driverConn.(restorer).NewRestore(uri)
		if err != nil {
			return err
		}
		const everyPage = -1
		_, err = pages.Step(everyPage)
		return cmp.Or(err, pages.Finish())
	})
}
