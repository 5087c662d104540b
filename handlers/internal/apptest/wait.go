package apptest

import (
	"testing"
	"time"
)

// Patience is how long a test waits for what should happen at once. It is long, so that a busy machine fails nothing.
const Patience = 30 * time.Second

// Eventually waits until something holds, and fails the test if it never does.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: ", what)
		}
	}
}
