package room

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Next is what a room turns to. With no field set, it goes back to waiting.
type Next struct {
	Round   *play.Contest
	Vote    game.RunID
	Lecture string
}

// ActivityStore keeps what is going on in a room, and its rounds.
type ActivityStore interface {
	// Begin closes any open round, and turns the room to what is next.
	Begin(ctx context.Context, code Code, next Next) error
	CloseRound(ctx context.Context, code Code) error
	// TurnTo returns [play.ErrStale] unless that lecture is going on.
	TurnTo(ctx context.Context, code Code, lecture string, slide int) error
	Rounds(ctx context.Context, code Code) ([]Round, error)
	// Results returns the members' entries, the best first, and of equals the earliest.
	Results(ctx context.Context, code Code, round game.ContestID) ([]Result, error)
}

// Activity is the round or the vote that a room is at. Both are zero while it
// waits, and during a lecture.
type Activity struct {
	Round play.Contest
	Vote  play.Run
}

// Activity returns what is going on in a room.
func (rs *Rooms) Activity(ctx context.Context, room Room) (a Activity, err error) {
	if room.Vote != "" {
		a.Vote, err = rs.play.Runs.Find(ctx, room.Player(), room.Vote)
		return a, err
	}
	a.Round, err = rs.play.Contests.Find(ctx, room.Round)
	return a, err
}

// Wait ends whatever is going on.
func (h Host) Wait(ctx context.Context) error { return h.begin(ctx, Next{}) }

func (h Host) begin(ctx context.Context, next Next) error {
	defer h.Notify()
	return h.rooms.stores.Activities.Begin(ctx, h.Code, next)
}
