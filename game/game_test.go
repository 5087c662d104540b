package game_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
)

func TestLogKeepsTheLastMovesNewestFirst(t *testing.T) {
	var log game.Log[int]
	log.Add(0)
	for n := 1; n <= 20; n++ {
		log.Begin()
		log.Add(n, -n)
	}
	want := 20
	for n, events := range log.Recent() {
		if n != want || !slices.Equal(events, []int{n, -n}) {
			t.Fatalf("got move %d with %v, want move %d", n, events, want)
		}
		want--
	}
	if want != 20-game.LogLength {
		t.Errorf("stopped before move %d", want)
	}
}

func TestSeriesStaysBoundedAndKeepsBothEnds(t *testing.T) {
	var series game.Series
	for step := range 5000 {
		series.Add(step * 2)
		points := series.Points()
		first, last := points[0], points[len(points)-1]
		if len(points) > game.SeriesLength || len(points) < min(step+1, game.SeriesLength/2) ||
			first != (game.Point{}) || last != (game.Point{Step: step, Value: step * 2}) {
			t.Fatalf("at step %d: %d points from %v to %v", step, len(points), first, last)
		}
	}
}

func TestRefusalsAreFoundThroughWrapping(t *testing.T) {
	err := fmt.Errorf("starting: %w", game.InRange("enemies", 21, 1, 20))
	refusal, ok := game.AsRefusal(err)
	if !ok || !errors.Is(err, game.ErrOutOfRange) || refusal.Field != "enemies" || refusal.Max != 20 {
		t.Errorf("got %+v, %v", refusal, ok)
	}
	if refusal, ok := game.AsRefusal(game.ErrOver); !ok || refusal.Code != game.ErrOver {
		t.Errorf("a bare code gave %+v, %v", refusal, ok)
	}
	if _, ok := game.AsRefusal(errors.New("disk on fire")); ok {
		t.Error("a fault passed for a refusal")
	}
}
