package forest

import (
	"iter"
	"testing"
)

// watched applies the moves that a watch yields, and counts them.
func watched(t *testing.T, j *Journey, watch func(*Journey) iter.Seq[Move]) (moves int) {
	for move := range watch(j) {
		if err := j.Apply(move); err != nil {
			t.Fatal(move, err)
		}
		moves++
	}
	return moves
}

func TestWatchingStopsAfterARoundAFightOrTheJourney(t *testing.T) {
	j := sparring(t, 3, 60, 1)
	if moves := watched(t, j, WatchRound); moves != 1 {
		t.Errorf("a round took %d moves", moves)
	}
	for fights := 1; fights <= 2; fights++ {
		watched(t, j, WatchFight)
		if _, offered := j.Offer(); !offered || j.Summary().Done != fights {
			t.Errorf("after fight %d he is at %+v", fights, j.Summary())
		}
	}
	if watched(t, j, WatchJourney); !j.Summary().Over() {
		t.Errorf("after the journey he is at %+v", j.Summary())
	}
}

func TestWatchingAFightStopsWhenTheKnightFalls(t *testing.T) {
	j := sparring(t, 2, 1000, 500)
	if moves := watched(t, j, WatchFight); moves != 1 || !j.Summary().Over() {
		t.Errorf("after %d moves he is at %+v", moves, j.Summary())
	}
}
