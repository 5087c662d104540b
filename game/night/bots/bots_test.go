package bots

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/night"
)

// bestByTryingAll is the slow and obvious way to find what a turn can be worth.
func bestByTryingAll(f night.Fight) int {
	if f.TurnOver() {
		return value(&f)
	}
	best := math.MinInt
	for _, move := range append(slices.Collect(f.Placements()), endTurn) {
		after := f
		mustPlay(&after, move)
		best = max(best, bestByTryingAll(after))
	}
	return best
}

func TestTheSearchNearlyAlwaysFindsTheBestTurn(t *testing.T) {
	turns, found, s := 0, 0, newSearch(wideBeam)
	for i := range size(t, 2, 40) {
		n := start(t, night.Default(), fmt.Sprint(i))
		play(t, Tactician(), n, "bot", func(night.Move) {
			if f := n.Fight(); n.Phase() == night.Fighting && f.Previous == 0 {
				turns++
				if s.run(&f); s.best.worth == bestByTryingAll(f) {
					found++
				}
			}
		})
	}
	want(t, fmt.Sprintf("best turns found, per 1000 of %d", turns), 1000*found/turns, 980, 1000)
}

func TestABotCannotTellTheRealNightFromAnImaginedOne(t *testing.T) {
	n, bot, seed := start(t, night.Short(), "real"), Planner(), dice.SeedFrom("bot")
	for n.Phase() != night.Over {
		move := bot.Next(n, seed)
		if other := bot.Next(n.Imagine(dice.SeedFrom("other")), seed); other != move {
			t.Fatalf("it played %+v, but %+v when only hidden things differed", move, other)
		}
		if err := n.Apply(move); err != nil {
			t.Fatal(err)
		}
	}
}

func TestABallotIsShortAndLegalAndLeavesOutNoPieceOrOffer(t *testing.T) {
	for i := range 3 {
		n := start(t, night.Default(), fmt.Sprint(i))
		play(t, Greedy(), n, "bot", func(night.Move) {
			var ballot []night.Move
			legal, ids := n.Moves(), map[string]bool{}
			for _, choice := range Ballot(n) {
				ballot, ids[choice.ID] = append(ballot, choice.Move), true
			}
			if len(ids) != len(ballot) {
				t.Fatalf("%d moves share the IDs %v", len(ballot), ids)
			}
			if len(ballot) == 0 || len(ballot) > BallotLength {
				t.Fatalf("a ballot of %d moves", len(ballot))
			}
			for _, move := range ballot {
				if !slices.Contains(legal, move) {
					t.Fatalf("%+v is not legal", move)
				}
			}
			for _, move := range legal {
				covers := func(m night.Move) bool {
					return m.Action == move.Action && m.Choice == move.Choice && (m.Action != night.Place || m.Piece == move.Piece)
				}
				if move != endTurn && !slices.ContainsFunc(ballot, covers) {
					t.Fatalf("%+v has nothing like %+v", ballot, move)
				}
			}
		})
		if ballot := Ballot(n); len(ballot) > 0 {
			t.Errorf("the night is over, but the ballot is %+v", ballot)
		}
	}
}

func TestRivalIsTheSameOnTheSameDice(t *testing.T) {
	summaries := map[game.Summary]bool{}
	for _, seed := range []string{"monday", "monday", "tuesday"} {
		summary, err := Rival(night.Version, night.Default(), dice.SeedFrom(seed))
		if err != nil || !summary.Over() {
			t.Fatalf("%+v, %v", summary, err)
		}
		summaries[summary] = true
	}
	if len(summaries) != 2 {
		t.Errorf("two seeds gave %v", summaries)
	}
}

func BenchmarkNight(b *testing.B) {
	for name, bot := range map[string]Bot{"greedy": Greedy(), "tactician": Tactician(), "planner": Planner()} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				play(b, bot, start(b, night.Default(), fmt.Sprint(i)), "bot", nil)
			}
		})
	}
}

func BenchmarkBallot(b *testing.B) {
	n := start(b, night.Default(), "ballot")
	for b.Loop() {
		Ballot(n)
	}
}
