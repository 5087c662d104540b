package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations
var migrations embed.FS

// ErrNewer means that a later version of Menagerie has changed the database.
var ErrNewer = errors.New("it was written by a newer version of Menagerie")

const (
	// One connection writes, and takes its lock when a transaction begins:
	// SQLite cannot make a transaction wait that has already read.
	// synchronous=FULL makes a commit survive a power cut.
	writerOptions = "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)"
	readerOptions = "_pragma=busy_timeout(5000)&_pragma=query_only(ON)"
	readerCount   = 4
)

// Open opens the SQLite file at path and brings its tables up to date. It
// makes the file and its folder if need be.
func Open(ctx context.Context, path string) (*DB, error) {
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	writes, err := openPool(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, writes); err != nil {
		return nil, errors.Join(err, writes.Close())
	}
	readers, err := openPool(path, readerOptions, readerCount)
	if err != nil {
		return nil, errors.Join(err, writes.Close())
	}
	return &DB{readers: readers, writer: startWriter(writes)}, nil
}

// createPrivately makes a missing file readable by its owner alone, because it
// will hold the cookie key. It also gives plainer errors than SQLite does.
func createPrivately(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil {
		if info.IsDir() {
			return errors.New("it is a folder, not a file")
		}
		return nil // opening and closing it would drop this process's locks on it
	}
	return os.WriteFile(path, nil, 0o600)
}

func openPool(path, options string, connections int) (*sql.DB, error) {
	escaped := (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	pool, err := sql.Open("sqlite", "file:"+escaped+"?"+options)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	steps, err := fs.Sub(migrations, "migrations/sqlite")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, steps, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return fmt.Errorf("reading migrations: %w", err)
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("reading its version: %w", err)
	}
	if current > latest {
		return ErrNewer
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("updating its tables: %w", err)
	}
	return nil
}
