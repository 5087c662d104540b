// Package play runs the games: it loads a run, applies a move and saves it.
//
// It knows no game in particular. A [Table] serves the runs of one game, and
// the [Hall] does what needs no rules, such as listing and deleting runs.
package play

import (
	"context"
	"encoding/json"

	"github.com/menagerie-arcade/menagerie/game"
)

// The limits of one run. They keep any replay to about a second, which is why
// there are no snapshots.
const (
	MaxMoves = 20_000
	MaxSize  = 2 << 20 // bytes of stored moves
)

// The reasons why a request about a run can fail, besides its game's own.
const (
	// ErrNotFound is also the answer for someone else's run.
	ErrNotFound game.Code = "not_found"
	// ErrStale means that the run has moved on since the player last saw it.
	ErrStale        game.Code = "stale"
	ErrTooManyMoves game.Code = "too_many_moves"
	ErrRunTooLarge  game.Code = "run_too_large"
	// ErrBadOpening refuses move number N of those that a run was to start with.
	ErrBadOpening game.Code = "bad_opening"
	// ErrUnavailable means that the database did not answer.
	ErrUnavailable game.Code = "unavailable"
)

// Actor is who asks for something. The zero Actor owns nothing.
type Actor struct {
	Player game.PlayerID
}

func (a Actor) owns(run game.Run) bool { return a.Player != "" && a.Player == run.Owner }

// Change is what one write adds to a run.
type Change struct {
	Moves []json.RawMessage
	// Met names the kinds that the run's owner has met on the way.
	Met []string
}

// Store keeps runs on disk. A write returns only once it is durable, even if
// its context is cancelled. A failure of the database is [ErrUnavailable].
type Store interface {
	ContestStore
	SharingStore
	SightingStore

	CreateRun(ctx context.Context, run game.Run, change Change) error
	// AppendMoves stores the moves together with the run as they leave it. It
	// returns [ErrStale] unless they follow directly on the stored ones.
	AppendMoves(ctx context.Context, run game.Run, change Change) error
	// MarkAssisted marks a run, and its entry in a challenge, as helped.
	MarkAssisted(ctx context.Context, id game.RunID) error
	// DeleteRun returns [ErrNotFound] unless the owner has such a run.
	DeleteRun(ctx context.Context, owner game.PlayerID, id game.RunID) error

	// Run returns [ErrNotFound] for an unknown id.
	Run(ctx context.Context, id game.RunID) (game.Run, error)
	// Moves returns the moves numbered from first up to, but not including, end.
	Moves(ctx context.Context, id game.RunID, first, end int) ([]json.RawMessage, error)
	Runs(ctx context.Context, query Query) ([]game.Run, error)
	// Bests returns the owner's best finished, unassisted run in each game and
	// mode. Of equal scores the earliest counts.
	Bests(ctx context.Context, owner game.PlayerID) ([]game.Run, error)

	// Publish tells any other servers on the same database that the topics have
	// changed. It does not wait for them.
	Publish(topics ...Topic)
}

// Query selects some of a player's runs, the most recently played first.
type Query struct {
	Owner         game.PlayerID
	Over          bool // runs that are finished or halted, rather than those that can go on
	Offset, Limit int
}
