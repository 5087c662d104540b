package room

import (
	"context"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Tally counts a class's votes or answers, by the ID of their choice.
type Tally map[string]int

// Total returns how many students have chosen.
func (t Tally) Total() (total int) {
	for _, votes := range t {
		total += votes
	}
	return total
}

// Leaders returns the choices of a ballot that have the most votes: one, several in
// a tie, or none while nobody has voted for any of them.
func (t Tally) Leaders(ballot []string) []string {
	most := 1
	for _, choice := range ballot {
		most = max(most, t[choice])
	}
	return slices.DeleteFunc(slices.Clone(ballot), func(choice string) bool { return t[choice] < most })
}

// VoteStore keeps the votes on shared runs.
type VoteStore interface {
	// CastVote replaces the student's earlier vote. It returns [ErrNotMember] for a
	// player who has no seat, and [play.ErrStale] unless the room is still at that move.
	CastVote(ctx context.Context, at Room, n int, player game.PlayerID, choice string) error
	// Votes counts the members' choices.
	Votes(ctx context.Context, at Room, n int) (Tally, error)
	// VoteOf returns [play.ErrNotFound] if the player has made no choice.
	VoteOf(ctx context.Context, run game.RunID, n int, player game.PlayerID) (string, error)
}

// Pick is one choice on the ballot of a run's move number N. It names both, so
// that a late or a second click counts for nothing else.
type Pick struct {
	Run    game.RunID
	N      int
	Choice string
}

// StartVote puts a new run to the class.
func (h Host) StartVote(ctx context.Context, terms play.Terms) error {
	ballot, votable := h.rooms.games.Ballots[terms.Game]
	if !votable {
		return game.Refusal{Code: ErrNotVotable, Field: "game"}
	}
	run, err := ballot.start(ctx, h.Player(), terms)
	if err != nil {
		return err
	}
	return h.begin(ctx, Next{Vote: run.ID})
}

// CastVote stores the student's vote, if it is on the ballot of the move at hand.
func (s Student) CastVote(ctx context.Context, pick Pick) error {
	run, ballot, err := s.rooms.votedRun(ctx, s.Room, pick)
	if err != nil {
		return err
	}
	if err := ballot.check(ctx, run, pick); err != nil {
		return err
	}
	if err := s.rooms.play.Meter.Charge(ctx, 0); err != nil {
		return err
	}
	defer s.rooms.play.Notifier.Notify(s.HostTopic())
	return s.rooms.stores.Votes.CastVote(ctx, s.Room, pick.N, s.Member.Player, pick.Choice)
}

// PlayVote makes the move that the host picks: the class's, or their own.
func (h Host) PlayVote(ctx context.Context, pick Pick) error {
	run, ballot, err := h.rooms.votedRun(ctx, h.Room, pick)
	if err != nil {
		return err
	}
	defer h.Notify()
	return ballot.play(ctx, run, pick)
}

// votedRun returns the room's shared run, if that is what a pick is about.
func (rs *Rooms) votedRun(ctx context.Context, room Room, pick Pick) (play.Run, Ballot, error) {
	ballot, votable := rs.games.Ballots[room.Vote.Game()]
	if !votable || pick.Run != room.Vote {
		return play.Run{}, nil, play.ErrStale
	}
	run, err := rs.play.Runs.Find(ctx, room.Player(), room.Vote)
	return run, ballot, err
}

// Tally counts the votes on move n.
func (h Host) Tally(ctx context.Context, n int) (Tally, error) {
	return h.rooms.stores.Votes.Votes(ctx, h.Room, n)
}

// OwnVote returns the student's vote on move n, or "".
func (s Student) OwnVote(ctx context.Context, n int) (string, error) {
	return play.Optional(s.rooms.stores.Votes.VoteOf(ctx, s.Vote, n, s.Member.Player))
}
