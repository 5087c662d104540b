package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	// writeLock is any number that all servers agree on.
	writeLock       = `1835363937`
	postgresReaders = 8
)

var postgres = &dialect{
	goose:      goose.DialectPostgres,
	migrations: "migrations/postgres",
	migrated:   `SELECT count(to_regclass('goose_db_version'))`,
	// Read committed lets each statement see what the lock's last holder wrote.
	// The timeout takes the lock from a server that froze while it held it.
	begin: `BEGIN ISOLATION LEVEL READ COMMITTED;
		SET LOCAL idle_in_transaction_session_timeout = '3s';
		SELECT pg_advisory_xact_lock(` + writeLock + `)`,
	insertMoves: `INSERT INTO moves (run, n, move)
		SELECT $1, $2 + ordinality - 1, value FROM json_array_elements_text($3) WITH ORDINALITY`,
	// A network can go silent, and a player is owed an answer all the same.
	patience: 5 * time.Second,
	clean:    validTexts,
}

// errBadURL stands in for pgx's error, which may quote a part of the password.
var errBadURL = errors.New("it must look like postgres://user:password@host/database?sslmode=require, " +
	"with valid options, and with special characters in the password percent-encoded")

func parsePostgres(source string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(source)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause // a certificate that the URL names
	}
	// A bare @ or / in a password would make the rest of it a name, which is printed.
	if err != nil || strings.Contains(config.Host+config.Database, "@") {
		return nil, errBadURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, postgres.patience)
	return config, nil
}

func describePostgres(source string) string {
	config, err := parsePostgres(source)
	if err != nil {
		return "postgres://..."
	}
	return fmt.Sprintf("postgres://%s/%s", net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))), config.Database)
}

func openPostgres(ctx context.Context, source string) (*DB, error) {
	config, err := parsePostgres(source)
	if err != nil {
		return nil, err
	}
	reads := sized(stdlib.OpenDB(*config), postgresReaders)
	if err := migrateAlone(ctx, config, reads); err != nil {
		return nil, errors.Join(err, reads.Close())
	}
	return &DB{
		readers: &readers{dialect: postgres, pool: reads},
		writer:  startWriter(postgres, sized(stdlib.OpenDB(*config), 1)),
		relay:   newRelay(config, reads),
	}, nil
}

// migrateAlone lets servers that start together take turns: the first one
// migrates, and the others find nothing left to do.
func migrateAlone(ctx context.Context, config *pgx.ConnConfig, pool *sql.DB) error {
	holder, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer holder.Close(ctx) // which frees the lock
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock(`+writeLock+`)`); err != nil {
		return err
	}
	return postgres.migrate(ctx, pool)
}

// validTexts replaces what PostgreSQL's text cannot hold: a zero byte, or one
// that is not UTF-8. A visitor can put either into an address, which must then
// match nothing rather than fail the commit that it shares with others.
func validTexts(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		if value := reflect.ValueOf(arg); value.Kind() == reflect.String {
			args[i] = strings.ReplaceAll(strings.ToValidUTF8(value.String(), "\ufffd"), "\x00", "\ufffd")
		}
	}
	return args
}
