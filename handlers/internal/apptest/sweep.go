package apptest

import (
	"os"
	"testing"
)

// Sweep skips a test unless $MENAGERIE_TEST_ALL is set, as it is in CI. It is for a slow test that
// takes every page, slide or file through a path of which quicker tests try a sample.
func Sweep(t testing.TB) {
	t.Helper()
	if os.Getenv("MENAGERIE_TEST_ALL") == "" {
		t.Skip("a slow sweep: set MENAGERIE_TEST_ALL=1 to run it")
	}
}
