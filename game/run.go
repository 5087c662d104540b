package game

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// PlayerID is the random name by which the server knows a browser.
type PlayerID string

// NewPlayerID returns an unguessable player id.
func NewPlayerID() PlayerID { return PlayerID(Token()) }

// RunID names a run. It starts with the name of the run's game and a hyphen,
// so a request finds its game without asking the database.
type RunID string

// NewRunID returns an unguessable id for a run of the named game.
func NewRunID(game string) RunID { return RunID(game + "-" + Token()) }

// Game returns the name of the game that the run belongs to.
func (id RunID) Game() string {
	name, _, _ := strings.Cut(string(id), "-")
	return name
}

// ContestID names a day's contest, a room's round or a challenge.
type ContestID string

// Token returns 128 random bits as lower-case letters and digits.
func Token() string { return strings.ToLower(rand.Text()) }

// Run is everything stored about one play of a game, except its moves.
type Run struct {
	ID       RunID
	Owner    PlayerID
	Version  int
	Settings json.RawMessage
	Seed     dice.Seed
	// Moves counts the stored moves, and Size their bytes.
	Moves, Size int
	Summary
	// Contest is the one that the run was started in, or "".
	Contest ContestID
	// Assisted marks a run that had help, which keeps it off personal bests.
	Assisted         bool
	Started, Updated time.Time
}
