package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// copyTable fills an empty table with the rows of its namesake.
func copyTable(ctx context.Context, from, to *sql.Tx, table string) error {
	columns, err := emptyTable(ctx, to, table)
	if err != nil {
		return err
	}
	var names, places []string
	row, cells := make([]any, len(columns)), make([]any, len(columns))
	for i, column := range columns {
		names, places = append(names, column.Name()), append(places, fmt.Sprint("$", i+1))
		cells[i] = &row[i]
	}
	list := strings.Join(names, ", ")
	insert, err := to.PrepareContext(ctx, `INSERT INTO `+table+` (`+list+`) VALUES (`+strings.Join(places, ", ")+`)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	rows, err := from.QueryContext(ctx, `SELECT `+list+` FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(cells...); err != nil {
			return err
		}
		for i, column := range columns {
			// SQLite's booleans are numbers, which PostgreSQL would refuse.
			if column.DatabaseTypeName() == "BOOL" {
				row[i] = row[i] == int64(1)
			}
		}
		if _, err := insert.ExecContext(ctx, row...); err != nil {
			return err
		}
	}
	return rows.Err()
}

// emptyTable returns a table's columns, and refuses one that has a row.
func emptyTable(ctx context.Context, tx *sql.Tx, table string) ([]*sql.ColumnType, error) {
	rows, err := tx.QueryContext(ctx, `SELECT * FROM `+table+` LIMIT 1`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if rows.Next() {
		return nil, errInUse
	}
	return columns, cmp.Or(err, rows.Err())
}

// fill copies one snapshot of every table in one transaction. The catalogue is
// whichever of the two databases is a SQLite one, and lists the tables.
func fill(ctx context.Context, source, target, catalogue *sql.DB) error {
	tables, err := tablesOf(ctx, catalogue)
	if err != nil {
		return err
	}
	from, err := source.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = from.Rollback() }() // it has only read
	to, err := target.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = to.Rollback() }() // does nothing after a commit

	for _, table := range tables {
		if err := copyTable(ctx, from, to, table); err != nil {
			return fmt.Errorf("table %s: %w", table, err)
		}
	}
	return to.Commit()
}

// tablesOf names those of a SQLite database, each after the ones that it refers to.
func tablesOf(ctx context.Context, pool *sql.DB) ([]string, error) {
	var names string
	err := pool.QueryRowContext(ctx, `SELECT group_concat(name, ' ' ORDER BY rowid) FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&names)
	return strings.Fields(names), err
}
