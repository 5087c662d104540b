// Package store keeps Menagerie's data in a SQLite file.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
	readers *sql.DB
	writer  *writer
}

// Close finishes the commit under way and closes the database. Later writes fail.
func (db *DB) Close() error {
	// The writer goes last, since the last connection tidies the log away.
	return errors.Join(db.readers.Close(), db.writer.close())
}

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error {
	var secrets int
	return unavailable(db.readers.QueryRowContext(ctx, `SELECT count(*) FROM secrets`).Scan(&secrets))
}

// Secret returns the 32 random bytes kept under a name, and makes them on first
// use. Every server on the database gets the same ones.
func (db *DB) Secret(ctx context.Context, name string) ([]byte, error) {
	secret := make([]byte, 32)
	_, _ = rand.Read(secret) // documented never to fail
	err := db.exec(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, secret)
	if err != nil {
		return nil, err
	}
	err = db.readers.QueryRowContext(ctx, `SELECT value FROM secrets WHERE name = $1`, name).Scan(&secret)
	return secret, unavailable(err)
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

// scanner is a row or the current one of many.
type scanner interface {
	Scan(dest ...any) error
}

func scanText(row scanner) (text string, err error) {
	err = row.Scan(&text)
	return text, err
}

// exec is a write of one statement.
func (db *DB) exec(query string, args ...any) error {
	return db.writer.write(func(tx *tx) error {
		_, err := tx.exec(query, args...)
		return err
	})
}

// one reads the single row of a query, or returns [play.ErrNotFound].
func one[T any](ctx context.Context, db *DB, scan func(scanner) (T, error), query string, args ...any) (T, error) {
	item, err := scan(db.readers.QueryRowContext(ctx, query, args...))
	if errors.Is(err, sql.ErrNoRows) {
		return item, play.ErrNotFound
	}
	return item, unavailable(err)
}

// all reads every row of a query.
func all[T any](ctx context.Context, db *DB, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	var items []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, unavailable(err)
		}
		items = append(items, item)
	}
	return items, unavailable(rows.Err())
}
