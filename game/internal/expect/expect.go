// Package expect lets a test check one fact on one line, and name it.
package expect

import (
	"reflect"
	"testing"
)

// Equal fails the test, and lets it go on, unless got and want are deeply equal.
func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
