package play

import (
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
)

// A run that takes another's place, as after the reset of a park, gets the first
// run's id with a suffix. The address of a deleted run then still says where its
// successor is, without a row for every reset. These two functions are all that
// know the shape of such an id, which stored runs and links depend on.

// NextID returns a new id in the family of a run.
func NextID(id game.RunID) game.RunID { return FirstID(id) + "-" + game.RunID(game.Token()[:8]) }

// FirstID returns the id of the first run of a family. It cuts "dino-abc-xyz" to "dino-abc".
func FirstID(id game.RunID) game.RunID {
	name, rest, _ := strings.Cut(string(id), "-")
	token, _, _ := strings.Cut(rest, "-")
	return game.RunID(name + "-" + token)
}
