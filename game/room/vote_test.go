package room_test

import (
	"errors"
	"maps"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

func (c class) pick(n int, choice string) room.Pick {
	return room.Pick{Run: c.host().Vote, N: n, Choice: choice}
}

func tallies(t *testing.T, got, want room.Tally) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("the tally is %v, want %v", got, want)
	}
}

func TestTheWinnerHasTheMostVotesAndOfEqualsIsTheFirst(t *testing.T) {
	ballot := []string{"web", "bubble", "ray"}
	for _, test := range []struct {
		tally  room.Tally
		winner string
		total  int
	}{
		{room.Tally{}, "", 0},
		{room.Tally{"web": 1, "ray": 2}, "ray", 3},
		{room.Tally{"ray": 2, "bubble": 2}, "bubble", 4},
		{room.Tally{"off the ballot": 5}, "", 5},
	} {
		if winner, total := test.tally.Winner(ballot), test.tally.Total(); winner != test.winner || total != test.total {
			t.Errorf("%v has the winner %q of %d", test.tally, winner, total)
		}
	}
}

func TestAVoteCountsOnceAndOnlyForTheMoveAtHand(t *testing.T) {
	onBoth(t, func(t *testing.T, c class) {
		ctx := t.Context()
		gives(t, c.student("ann").CastVote(ctx, room.Pick{}), play.ErrStale)
		gives(t, c.host().StartVote(ctx, play.Terms{Game: "dino"}), room.ErrNotVotable)
		check(t, c.host().StartVote(ctx, c.terms))
		ann, bob, first := c.student("ann"), c.student("bob"), c.pick(0, "freeze2")
		check(t, errors.Join(ann.CastVote(ctx, c.pick(0, "web0")), ann.CastVote(ctx, first), bob.CastVote(ctx, first)))
		gives(t, bob.CastVote(ctx, c.pick(0, "retire0")), game.ErrUnknownChoice)
		gives(t, bob.CastVote(ctx, c.pick(1, "web0")), play.ErrStale)
		tallies(t, must(c.host().Tally(ctx, 0))(t), room.Tally{"freeze2": 2})
		if hers, none := must(ann.OwnVote(ctx, 0))(t), must(c.student("eve").OwnVote(ctx, 0))(t); hers != "freeze2" || none != "" {
			t.Errorf("Ann has chosen %q, and Eve %q", hers, none)
		}

		check(t, c.host().PlayVote(ctx, first))
		gives(t, c.host().PlayVote(ctx, first), play.ErrStale)
		gives(t, bob.CastVote(ctx, first), play.ErrStale)
		gives(t, c.db.CastVote(ctx, bob.Room, 0, "bob", "web0"), play.ErrStale)
		tallies(t, must(c.host().Tally(ctx, 1))(t), room.Tally{})
		if run := must(c.rooms.Activity(ctx, c.host().Room))(t).Vote; run.Moves != 1 || run.Owner != ann.Player() {
			t.Errorf("the class's run is %+v", run)
		}

		next := c.pick(1, "web0")
		check(t, c.host().Wait(ctx))
		gives(t, ann.CastVote(ctx, next), play.ErrStale)
	})
}

func TestASeatThatHasGoneNeitherVotesNorPredicts(t *testing.T) {
	onBoth(t, func(t *testing.T, c class) {
		ctx := t.Context()
		check(t, c.host().StartVote(ctx, c.terms))
		lost, removed, pick := c.student("ann"), c.student("bob"), c.pick(0, "web0")
		check(t, errors.Join(lost.CastVote(ctx, pick), removed.CastVote(ctx, pick), c.host().Reseat(ctx, 3, 1), c.host().Remove(ctx, 2)))
		gives(t, lost.CastVote(ctx, pick), room.ErrNotMember)
		gives(t, removed.CastVote(ctx, pick), room.ErrNotMember)
		tallies(t, must(c.host().Tally(ctx, 0))(t), room.Tally{})

		check(t, c.host().StartLecture(ctx, "capture"))
		check(t, c.host().TurnTo(ctx, 2))
		for _, student := range []room.Student{lost, removed} {
			student.Room = c.host().Room
			gives(t, student.Predict(ctx, room.Prediction{Lecture: "capture", Slide: 2, Choice: "free"}), room.ErrNotMember)
		}
	})
}

func TestPredictionsAreTakenUntilTheAnswerShows(t *testing.T) {
	onBoth(t, func(t *testing.T, c class) {
		ctx := t.Context()
		predict := func(player game.PlayerID, slide int, choice string) error {
			return c.student(player).Predict(ctx, room.Prediction{Lecture: "capture", Slide: slide, Choice: choice})
		}
		gives(t, c.host().TurnTo(ctx, 1), play.ErrStale)
		gives(t, c.host().StartLecture(ctx, "chess"), room.ErrNoLesson)
		check(t, c.host().StartLecture(ctx, "capture"))
		gives(t, predict("ann", 0, "free"), game.ErrUnknownChoice)
		for _, slide := range []int{-1, 13} {
			gives(t, c.host().TurnTo(ctx, slide), game.ErrOutOfRange)
		}
		check(t, c.host().TurnTo(ctx, 2))
		check(t, errors.Join(predict("ann", 2, "captured"), predict("ann", 2, "free"), predict("bob", 2, "captured")))
		gives(t, predict("eve", 2, "over"), game.ErrUnknownChoice)
		gives(t, predict("eve", 4, "free"), room.ErrTooLate)

		slow, projector := c.student("eve"), c.host()
		check(t, projector.TurnTo(ctx, 3))
		gives(t, slow.Predict(ctx, room.Prediction{Lecture: "capture", Slide: 2, Choice: "free"}), play.ErrStale)
		gives(t, predict("eve", 3, "free"), room.ErrTooLate)
		tallies(t, must(c.host().Predictions(ctx))(t), room.Tally{"free": 1, "captured": 1})
		if hers := must(c.student("ann").OwnPrediction(ctx))(t); hers != "free" {
			t.Errorf("Ann has predicted %q", hers)
		}

		check(t, c.host().StartLecture(ctx, "forest"))
		gives(t, projector.TurnTo(ctx, 2), play.ErrStale)
		check(t, c.host().TurnTo(ctx, 2))
		gives(t, predict("ann", 2, "ogre"), room.ErrTooLate)
		tallies(t, must(c.host().Predictions(ctx))(t), room.Tally{})
	})
}
