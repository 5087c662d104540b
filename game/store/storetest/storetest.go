// Package storetest gives tests real databases of both kinds.
package storetest

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/menagerie-arcade/menagerie/game"
)

// variable holds the URL of a PostgreSQL in which tests may create databases.
const variable = "MENAGERIE_TEST_POSTGRES"

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

// Postgres returns the URL of an empty database, which lasts as long as the test.
func Postgres(t testing.TB) string {
	t.Helper()
	server, err := url.Parse(os.Getenv(variable))
	if err != nil || server.Host == "" {
		Lacks(t, "PostgreSQL: run the tests through .ci/with-postgres, or set "+variable+" to a postgres:// URL")
	}
	admin, name := server.String(), "menagerie_test_"+game.Token()
	Exec(t, admin, `CREATE DATABASE `+name)
	t.Cleanup(func() { Exec(t, admin, `DROP DATABASE `+name+` WITH (FORCE)`) })
	server.Path = name
	return server.String()
}

// Usual is SQLite, unless MENAGERIE_TEST_STORE=postgres asks for the other.
func Usual(t testing.TB) string {
	if os.Getenv("MENAGERIE_TEST_STORE") == "postgres" {
		return Postgres(t)
	}
	return SQLite(t)
}

// Both runs a test on a new database of each kind.
func Both(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Lacks skips a test for want of a program. In CI it fails the test instead.
func Lacks(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("this test needs ", what)
	}
	t.Skip("this test needs ", what)
}

// Exec runs a statement in a PostgreSQL database, behind the store's back.
func Exec(t testing.TB, source, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // which has ended by the time of a clean-up
	conn, err := pgx.Connect(ctx, source)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
