package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/stdlib"
	modernc "modernc.org/sqlite"
)

var (
	errExists  = errors.New("that file exists, and a backup replaces none")
	errNotOurs = errors.New("it holds no Menagerie data")
	errInUse   = errors.New("the database has been used, and a restore replaces nothing: give a new file or an empty database")
	errOlder   = errors.New("it belongs to an older version of Menagerie: use that version's command")
)

// copyOptions are for a SQLite database that nobody else has open.
const copyOptions = "_pragma=foreign_keys(ON)"

// Backup copies a database, as it stands at one moment, into a new SQLite file.
// It changes nothing, and servers go on meanwhile. If it is killed, the next
// backup into the same folder deletes what it has left.
func Backup(ctx context.Context, source, file string) error {
	folder, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return err
	}
	removeAbandonedDrafts(folder)
	if _, err := os.Lstat(file); err == nil {
		return errExists
	}
	draft, err := newDraft(folder)
	if err != nil {
		return err
	}
	defer draft.remove()
	if IsPostgres(source) {
		err = backupPostgres(ctx, source, draft.path())
	} else {
		err = backupSQLite(ctx, source, draft.path())
	}
	if err != nil {
		return err
	}
	return draft.publish(file)
}

func backupSQLite(ctx context.Context, path, file string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	from, err := openUntouched(path)
	if err != nil {
		return err
	}
	defer from.Close()
	// Even a newer file can be copied as it is.
	if version, err := sqlite.version(ctx, from); version == 0 {
		return cmp.Or(err, errNotOurs)
	}
	_, err = from.ExecContext(ctx, `VACUUM INTO $1`, file)
	return err
}

// backupPostgres does not use [Open], whose write-ahead log would keep the
// backup from being read in a read-only folder.
func backupPostgres(ctx context.Context, source, file string) error {
	to, err := openFile(file, copyOptions, 1)
	if err != nil {
		return err
	}
	return errors.Join(loadPostgres(ctx, source, to), to.Close())
}

// loadPostgres copies a PostgreSQL database into an empty SQLite one.
func loadPostgres(ctx context.Context, source string, to *sql.DB) error {
	config, err := parsePostgres(source)
	if err != nil {
		return err
	}
	from := stdlib.OpenDB(*config)
	defer from.Close()
	switch version, err := postgres.version(ctx, from); {
	case err != nil:
		return err
	case version == 0:
		return errNotOurs
	case version < postgres.latest():
		return errOlder
	}
	if err := sqlite.migrate(ctx, to); err != nil {
		return err
	}
	return fill(ctx, from, to, to)
}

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
