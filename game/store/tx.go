package store

import (
	"context"
	"database/sql"
	"database/sql/driver"

	"github.com/menagerie-arcade/menagerie/game"
)

// tx is the writer's connection, inside a transaction. It is not a [sql.Tx],
// whose statements would have to be parsed again for each commit.
type tx struct {
	*dialect
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	// ctx bounds the transaction under way.
	ctx context.Context
}

// drop closes the connection for good, which rolls back whatever it had begun.
func (t *tx) drop() {
	for _, statement := range t.prepared {
		_ = statement.Close() // it goes with the connection in any case
	}
	_ = t.conn.Raw(func(any) error { return driver.ErrBadConn }) // which keeps it out of the pool
}

// exec runs a statement, and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) (int64, error) {
	statement, ok := t.prepared[query]
	if !ok {
		var err error
		if statement, err = t.conn.PrepareContext(t.ctx, query); err != nil {
			return 0, err
		}
		t.prepared[query] = statement
	}
	result, err := statement.ExecContext(t.ctx, t.clean(args)...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// count runs a query for one number, which sees the transaction's own changes.
func (t *tx) count(query string, args ...any) (n int, err error) {
	err = t.conn.QueryRowContext(t.ctx, query, t.clean(args)...).Scan(&n)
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
