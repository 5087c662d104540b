// Package seeded makes property tests repeatable. Import it for its effect:
// they then draw the same cases on every run, unless -rapid.seed says otherwise.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // defines the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
