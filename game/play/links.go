package play

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
)

// LinkStore keeps the links to replays. It returns [ErrNotFound] for an unknown
// token and for someone else's run.
type LinkStore interface {
	// ShareRun gives a run the token, unless it has one, and returns the one it has.
	ShareRun(ctx context.Context, owner game.PlayerID, id game.RunID, token string) (string, error)
	SharedRun(ctx context.Context, token string) (game.Run, error)
	Unshare(ctx context.Context, owner game.PlayerID, token string) error
}

// Links makes, follows and revokes the links to replays.
type Links struct {
	store    LinkStore
	notifier *Notifier
}

// Share returns the token of the run's link, unless the run is sealed.
func (l *Links) Share(ctx context.Context, run Run) (string, error) {
	if run.Contest.Sealed() {
		return "", ErrSealed
	}
	return l.store.ShareRun(ctx, run.Owner, run.ID, game.Token())
}

// Find returns the run behind a link. It comes without its contest, which seals
// nothing any more.
func (l *Links) Find(ctx context.Context, token string) (Run, error) {
	run, err := l.store.SharedRun(ctx, token)
	return Run{Run: run}, err
}

// Revoke deletes a link to one of the player's runs.
func (l *Links) Revoke(ctx context.Context, player game.PlayerID, run game.RunID, token string) error {
	defer l.notifier.Notify(RunTopic(run))
	return l.store.Unshare(ctx, player, token)
}
