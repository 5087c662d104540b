package room

import (
	"context"
	"fmt"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Next is what a room turns to. With no field set, it goes back to waiting.
type Next struct {
	Round   *play.Contest
	Vote    game.RunID
	Lecture *Lecture
	// Polls are the lecture's.
	Polls []Poll
	// Token makes the store do nothing if it is the room's BegunBy, unless it is "".
	Token string
}

// ActivityStore keeps what is going on in a room, and its rounds.
type ActivityStore interface {
	// Begin closes any open round, and turns the room to what is next.
	Begin(ctx context.Context, code Code, next Next) error
	CloseRound(ctx context.Context, code Code) error
	Rounds(ctx context.Context, code Code) ([]Round, error)
	// Results returns the students' entries, the best first, and of equals the earliest.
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

// Kind names what can go on in a room.
type Kind string

// The kinds of activity.
const (
	RoundKind   Kind = "round"
	VoteKind    Kind = "vote"
	LectureKind Kind = "lecture"
)

// Unfinished returns what starting something else would cut short, or "".
func (h Host) Unfinished(ctx context.Context) (Kind, error) {
	if h.Lecture != "" {
		lecture, err := h.rooms.lecture(ctx, h.Code, h.Slide.Lecture)
		if err != nil || lecture.Deck.Find(h.Slide.ID) == len(lecture.Deck)-1 {
			return "", err
		}
		return LectureKind, nil
	}
	switch now, err := h.rooms.Activity(ctx, h.Room); {
	case err != nil:
		return "", err
	case now.Round.ID != "" && !now.Round.Closed:
		return RoundKind, nil
	case now.Vote.ID != "" && !now.Vote.Over():
		return VoteKind, nil
	}
	return "", nil
}

// Cue names what a room needs its students for: a question, a vote or an open round.
// It is "" while they may as well be elsewhere.
func (rs *Rooms) Cue(ctx context.Context, room Room) (string, error) {
	if room.HasSlide() {
		slide, err := rs.OnShow(ctx, room)
		if slide.Poll.Phase != Open {
			return "", err
		}
		return fmt.Sprint(slide.Poll.SlideID, slide.Poll.Vote), err
	}
	now, err := rs.Activity(ctx, room)
	if now.Round.Closed {
		return "", err
	}
	return string(now.Round.ID) + string(now.Vote.ID), err
}

// Once returns the controls for a form that carries a token. However often that
// form is sent, it starts one thing.
func (h Host) Once(token string) Host {
	h.token = token
	return h
}

// Wait ends whatever is going on.
func (h Host) Wait(ctx context.Context) error { return h.begin(ctx, Next{}) }

func (h Host) begin(ctx context.Context, next Next) error {
	defer h.Notify()
	next.Token = h.token
	return h.rooms.stores.Activities.Begin(ctx, h.Code, next)
}
