package play

import (
	"context"
	"encoding/json"

	"github.com/menagerie-arcade/menagerie/game"
)

// SharingStore keeps replay links and nicknames, on the same terms as a [Store].
type SharingStore interface {
	// ShareRun gives a run the token, unless it has one, and returns the one it has.
	ShareRun(ctx context.Context, id game.RunID, token string) (string, error)
	// These return [ErrNotFound] for an unknown token, and Unshare for someone else's.
	SharedRun(ctx context.Context, token string) (game.Run, error)
	Unshare(ctx context.Context, owner game.PlayerID, token string) error

	// Nickname returns [ErrNotFound] unless the player has chosen one.
	Nickname(ctx context.Context, player game.PlayerID) (string, error)
	// SetNickname may return [ErrNameRemoved].
	SetNickname(ctx context.Context, player game.PlayerID, name string) error
}

// Record is all it takes to play a run again: what an export holds.
type Record struct {
	Terms
	Moves []json.RawMessage `json:"moves"`
}

// openRun returns one of the actor's runs, unless it is sealed. Everything that
// could give a run's dice away goes through here.
func (h *Hall) openRun(ctx context.Context, actor Actor, id game.RunID) (game.Run, error) {
	run, err := h.Run(ctx, actor, id)
	if err != nil {
		return game.Run{}, err
	}
	contest, err := h.Contest(ctx, run.Contest)
	if err == nil && contest.Sealed() {
		err = ErrSealed
	}
	if err != nil {
		return game.Run{}, err
	}
	return run, nil
}

// Record returns the run's first n moves, or all for [Head], with its terms.
func (h *Hall) Record(ctx context.Context, actor Actor, id game.RunID, n int) (Record, error) {
	run, err := h.openRun(ctx, actor, id)
	if err != nil {
		return Record{}, err
	}
	if n == Head {
		n = run.Moves
	}
	if err := game.InRange("n", n, 0, run.Moves); err != nil {
		return Record{}, err
	}
	var moves []json.RawMessage
	err = h.InTurn(ctx, func(ctx context.Context) (err error) {
		moves, err = h.store.Moves(ctx, id, 0, n)
		return err
	})
	return Record{Terms: termsOf(run), Moves: append([]json.RawMessage{}, moves...)}, err
}

// Assist lets the actor look behind one of their runs, which marks it as helped
// unless it is over. A sealed run is refused.
func (h *Hall) Assist(ctx context.Context, actor Actor, id game.RunID) error {
	run, err := h.openRun(ctx, actor, id)
	if err != nil || run.Assisted || run.Over() {
		return err
	}
	return h.store.MarkAssisted(ctx, id)
}

// Share returns the token of the run's replay link.
func (h *Hall) Share(ctx context.Context, actor Actor, id game.RunID) (string, error) {
	if _, err := h.openRun(ctx, actor, id); err != nil {
		return "", err
	}
	return h.store.ShareRun(ctx, id, game.Token())
}

// Shared returns the run behind a replay link.
func (h *Hall) Shared(ctx context.Context, token string) (game.Run, error) {
	return h.store.SharedRun(ctx, token)
}

// Unshare revokes one of the actor's replay links.
func (h *Hall) Unshare(ctx context.Context, actor Actor, token string) error {
	return h.store.Unshare(ctx, actor.Player, token)
}
