// Package store keeps Menagerie's data in a SQLite file, or in a PostgreSQL
// database that several servers may share. Both take the same SQL, but for the
// little that a [dialect] holds.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
	readers *readers
	writer  *writer
	// relay is nil for SQLite, which has no other server to talk to.
	relay *relay
}

// Open opens a database and brings its tables up to date. The source is a
// postgres:// URL, or else the path of a SQLite file, which is made if need be.
func Open(ctx context.Context, source string) (*DB, error) {
	if IsPostgres(source) {
		return openPostgres(ctx, source)
	}
	return openSQLite(ctx, source)
}

// IsPostgres reports whether a source names a PostgreSQL database.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Describe returns a source as it may be printed: without any password.
func Describe(source string) string {
	if IsPostgres(source) {
		return describePostgres(source)
	}
	return source
}

// Close finishes the commit under way and closes the database. Later writes fail.
func (db *DB) Close() error {
	// The writer goes last, since the last connection tidies the log away.
	return errors.Join(db.readers.pool.Close(), db.writer.close())
}

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	_, err := one(ctx, db, scanText, `SELECT count(*) FROM secrets`)
	return err
}

// Secret returns the 32 random bytes kept under a name, and makes them on first
// use. Every server on the database gets the same ones.
func (db *DB) Secret(ctx context.Context, name string) ([]byte, error) {
	const query = `SELECT value FROM secrets WHERE name = $1`
	// Reading first lets a server start on a full disk.
	if secret, err := one(ctx, db, scanBytes, query, name); !errors.Is(err, play.ErrNotFound) {
		return secret, err
	}
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // documented never to fail
	if err := db.exec(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, secret); err != nil {
		return nil, err
	}
	return one(ctx, db, scanBytes, query, name)
}

// Note keeps a short text under a name, in place of any earlier one.
func (db *DB) Note(_ context.Context, name, value string) error {
	return db.exec(`INSERT INTO notes (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`, name, value)
}

// Recall returns what [DB.Note] has kept, or "".
func (db *DB) Recall(ctx context.Context, name string) (string, error) {
	return play.Optional(one(ctx, db, scanText, `SELECT value FROM notes WHERE name = $1`, name))
}

// unavailable marks a failure of the database. Nil and refusals pass unchanged.
func unavailable(err error) error {
	if _, refused := game.AsRefusal(err); refused || err == nil {
		return err
	}
	return fmt.Errorf("%w: %w", play.ErrUnavailable, err)
}

// exec is a write of one statement.
func (db *DB) exec(query string, args ...any) error {
	return db.writer.write(func(tx *tx) error {
		_, err := tx.exec(query, args...)
		return err
	})
}
