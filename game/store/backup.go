package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5/stdlib"
)

var (
	errExists  = errors.New("that file exists, and a backup replaces none")
	errNotOurs = errors.New("it holds no Menagerie data")
	errInUse   = errors.New("the database has been used, and a restore replaces nothing: give a new file or an empty database")
	errOlder   = errors.New("it belongs to an older version of Menagerie: use that version's command")
)

// Backup copies a database, as it stands at one moment, into a new SQLite file.
// It changes nothing, and servers go on meanwhile.
func Backup(ctx context.Context, source, file string) error {
	if _, err := os.Lstat(file); err == nil {
		return errExists
	}
	// The file gets its name once it is whole and on disk.
	draft, err := os.CreateTemp(filepath.Dir(file), filepath.Base(file)+".*.part")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if IsPostgres(source) {
		err = backupPostgres(ctx, source, draft.Name())
	} else {
		err = backupSQLite(ctx, source, draft.Name())
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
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

func backupPostgres(ctx context.Context, source, file string) error {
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
	to, err := Open(ctx, file)
	if err != nil {
		return err
	}
	return errors.Join(to.fill(ctx, from, to), to.Close())
}

// Restore copies a backup into a database that has never been used, which may
// be of either kind. The backup stays as it is.
func Restore(ctx context.Context, file, target string) error {
	// An older backup has to be migrated first, so the work is done on a copy.
	folder, err := os.MkdirTemp("", "menagerie")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	copied := filepath.Join(folder, "backup.db")
	if err := Backup(ctx, file, copied); err != nil {
		return err
	}
	from, err := Open(ctx, copied)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := Open(ctx, target)
	if err != nil {
		return err
	}
	return errors.Join(to.fill(ctx, from.readers.pool, from), to.Close())
}

// fill copies one snapshot of every table in one transaction. The catalogue is
// whichever of the two databases is a SQLite file, and lists the tables.
func (db *DB) fill(ctx context.Context, source *sql.DB, catalogue *DB) error {
	tables, err := catalogue.tables(ctx)
	if err != nil {
		return err
	}
	from, err := source.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = from.Rollback() }() // it has only read
	to, err := db.writer.pool.BeginTx(ctx, nil)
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

// tables names those of a SQLite file, each after the ones that it refers to.
func (db *DB) tables(ctx context.Context) ([]string, error) {
	return all(ctx, db, scanText, `SELECT name FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY rowid`)
}
