package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// The reasons that contests give.
const (
	// ErrSealed refuses whatever would give away the dice of an open contest.
	ErrSealed game.Code = "sealed"
	ErrClosed game.Code = "closed"
	// ErrUnfinished refuses a challenge from a run that has no final score.
	ErrUnfinished game.Code = "unfinished"
)

// ContestKind says what brings a contest's players together.
type ContestKind string

// The kinds of contest. A challenge is on trust: it is never sealed and never closes.
const (
	Daily     ContestKind = "daily"
	Round     ContestKind = "round"
	Challenge ContestKind = "challenge"
)

// Terms are what makes runs alike: a game, its settings and its dice.
type Terms struct {
	Game     string          `json:"game"`
	Version  int             `json:"version"`
	Seed     dice.Seed       `json:"seed"`
	Settings json.RawMessage `json:"settings"`
}

func termsOf(run game.Run) Terms {
	return Terms{Game: run.ID.Game(), Version: run.Version, Seed: run.Seed, Settings: run.Settings}
}

// Contest is players on the same terms, each of whom enters once.
type Contest struct {
	// ID is unguessable. A challenge's is the token of its link.
	ID   game.ContestID
	Kind ContestKind
	// Origin is unique, so that the same day, run or rematch gives one contest.
	Origin string
	Owner  game.PlayerID
	// Topic is notified of its runs' moves.
	Topic Topic
	// Closes is zero while no time is set.
	Closes time.Time
	Terms
}

// Closed reports whether the contest's board stands still.
func (c Contest) Closed() bool { return !c.Closes.IsZero() && !time.Now().Before(c.Closes) }

// Sealed reports whether the contest's dice must stay secret. The zero Contest
// is not sealed.
func (c Contest) Sealed() bool { return (c.Kind == Daily || c.Kind == Round) && !c.Closed() }

// Halted reports whether the contest's runs take no more moves. After its day,
// a daily run can still be finished, off the board.
func (c Contest) Halted() bool { return c.Kind == Round && c.Closed() }

// Entry is how one player stands in a contest. It outlives their run.
type Entry struct {
	Player game.PlayerID
	Name   string
	Run    game.RunID
	Moves  int
	game.Summary
	Assisted bool
}

// Actor returns who can read the entry's run.
func (e Entry) Actor() Actor { return Actor{Player: e.Player} }

// ContestStore keeps contests on disk, on the same terms as a [Store].
// [Store.AppendMoves] also updates a run's entry, until its contest closes.
type ContestStore interface {
	// CreateContest stores a contest with some entries, unless there is already
	// one of its origin.
	CreateContest(ctx context.Context, contest Contest, entries ...game.Run) error
	// Enter stores a run and its entry, or returns [ErrStale] if its owner has one.
	Enter(ctx context.Context, run game.Run, change Change) error
	// These return [ErrNotFound] if there is no such contest.
	DeleteContest(ctx context.Context, owner game.PlayerID, id game.ContestID) error
	Contest(ctx context.Context, id game.ContestID) (Contest, error)
	ContestByOrigin(ctx context.Context, origin string) (Contest, error)
	// Entries returns the best first, and of equals the earliest. A name is ""
	// unless the player chose one.
	Entries(ctx context.Context, id game.ContestID) ([]Entry, error)
	// Entry returns [ErrNotFound] if the player has not entered.
	Entry(ctx context.Context, id game.ContestID, player game.PlayerID) (Entry, error)
}

// NewContest returns a contest on the terms, with dice of its own.
func NewContest(kind ContestKind, origin string, terms Terms) Contest {
	terms.Seed = dice.NewSeed()
	id := game.ContestID(game.Token())
	return Contest{ID: id, Kind: kind, Origin: origin, Topic: Topic(id), Terms: terms}
}

// ensure stores the contest, and returns whichever has its origin after that.
func (h *Hall) ensure(ctx context.Context, contest Contest, entries ...game.Run) (Contest, error) {
	if existing, err := h.store.ContestByOrigin(ctx, contest.Origin); !errors.Is(err, ErrNotFound) {
		return existing, err
	}
	if err := h.store.CreateContest(ctx, contest, entries...); err != nil {
		return Contest{}, err
	}
	return h.store.ContestByOrigin(ctx, contest.Origin)
}

// Today returns the game's daily contest, which lasts from midnight to midnight
// in UTC. If it is the first to ask, it makes it on the given terms.
func (h *Hall) Today(ctx context.Context, terms Terms) (Contest, error) {
	day := time.Now().UTC().Truncate(24 * time.Hour)
	contest := NewContest(Daily, fmt.Sprint(terms.Game, " on ", day.Format(time.DateOnly)), terms)
	contest.Closes = day.AddDate(0, 0, 1)
	return h.ensure(ctx, contest)
}

// Challenge returns the challenge to beat one of the actor's finished runs.
func (h *Hall) Challenge(ctx context.Context, actor Actor, id game.RunID) (Contest, error) {
	run, err := h.openRun(ctx, actor, id)
	if err != nil {
		return Contest{}, err
	}
	if !run.Over() {
		return Contest{}, ErrUnfinished
	}
	contest := NewContest(Challenge, string(id), Terms{})
	contest.Owner, contest.Terms = run.Owner, termsOf(run)
	return h.ensure(ctx, contest, run)
}

func rematchOrigin(c Contest) string { return "rematch of " + string(c.ID) }

// Rematch returns the one rematch of a challenge, on new dice, for an actor who
// has entered it.
func (h *Hall) Rematch(ctx context.Context, actor Actor, previous Contest) (Contest, error) {
	if _, err := h.store.Entry(ctx, previous.ID, actor.Player); err != nil {
		return Contest{}, err
	}
	contest := NewContest(Challenge, rematchOrigin(previous), previous.Terms)
	contest.Owner = actor.Player
	defer h.Notify(previous.Topic)
	return h.ensure(ctx, contest)
}

// FindRematch returns a challenge's rematch, or the zero Contest.
func (h *Hall) FindRematch(ctx context.Context, previous Contest) (Contest, error) {
	return Optional(h.store.ContestByOrigin(ctx, rematchOrigin(previous)))
}

// Withdraw deletes the actor's challenge. The runs played in it remain.
func (h *Hall) Withdraw(ctx context.Context, actor Actor, id game.ContestID) error {
	return h.store.DeleteContest(ctx, actor.Player, id)
}

// Contest returns a contest, or the zero Contest for "" or one that is gone.
func (h *Hall) Contest(ctx context.Context, id game.ContestID) (Contest, error) {
	if id == "" {
		return Contest{}, nil
	}
	return Optional(h.store.Contest(ctx, id))
}

// Entries returns a contest's board, the best first.
func (h *Hall) Entries(ctx context.Context, id game.ContestID) ([]Entry, error) {
	entries, err := h.store.Entries(ctx, id)
	for i, entry := range entries {
		if entry.Name == "" {
			entries[i].Name = GeneratedName(entry.Player)
		}
	}
	return entries, err
}

// Entry returns the actor's entry, without a name, or the zero Entry.
func (h *Hall) Entry(ctx context.Context, actor Actor, id game.ContestID) (Entry, error) {
	return Optional(h.store.Entry(ctx, id, actor.Player))
}

// Optional turns [ErrNotFound] into the zero value.
func Optional[T any](value T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		var none T
		return none, nil
	}
	return value, err
}

// Rules returns the rules of the table's game.
func (t *Table[C, M, S]) Rules() game.Rules[C, M, S] { return t.rules }

// Terms returns the terms of a new contest with the settings, which it checks.
func (t *Table[C, M, S]) Terms(settings C) (Terms, error) {
	if _, err := t.rules.New(t.rules.Version, settings, dice.Seed{}); err != nil {
		return Terms{}, err
	}
	encoded, err := json.Marshal(settings)
	return Terms{Game: t.Name(), Version: t.rules.Version, Settings: encoded}, err
}

// Enter returns the id of the actor's run in the contest, and starts it if they
// have never entered. The run may have been deleted since. It is assisted if
// tuned says so of the contest's settings.
func (t *Table[C, M, S]) Enter(ctx context.Context, actor Actor, contest Contest, tuned func(C) bool) (game.RunID, error) {
	if entry, err := t.hall.store.Entry(ctx, contest.ID, actor.Player); !errors.Is(err, ErrNotFound) {
		return entry.Run, err
	}
	if contest.Closed() {
		return "", ErrClosed
	}
	var settings C
	if err := json.Unmarshal(contest.Settings, &settings); err != nil {
		return "", fmt.Errorf("the settings of a %s in %s: %w", contest.Kind, contest.Game, err)
	}
	from := Origin{Seed: contest.Seed, Version: contest.Version, Assisted: tuned(settings), contest: contest.ID}
	run, err := t.start(ctx, game.NewRunID(t.Name()), actor, from, settings, nil, func(run game.Run, change Change) error {
		return t.hall.store.Enter(ctx, run, change)
	})
	if errors.Is(err, ErrStale) { // a double click
		entry, err := t.hall.store.Entry(ctx, contest.ID, actor.Player)
		return entry.Run, err
	}
	t.hall.Notify(contest.Topic)
	return run.ID, err
}
