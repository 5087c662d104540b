package play

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/space"
)

func TestTheLeastRecentlyUsedSeatsGoOnceTheirMemoryIsFull(t *testing.T) {
	var cached atomic.Int64
	ss := newSeats[int](&cached)
	id := func(i int) game.RunID { return game.RunID(fmt.Sprint(i)) }
	room := tableMemory / weight(game.Run{})
	for i := range room {
		ss.add(id(i), &seat[int]{})
	}
	ss.find("no such run")
	ss.remove("no such run")
	if ss.byRun.Len() != room {
		t.Fatalf("%d seats, want %d", ss.byRun.Len(), room)
	}
	grown := ss.find(id(0))
	grown.run.Size = MaxSize
	ss.reweigh(id(0), grown)
	if !ss.byRun.Contains(id(0)) || ss.byRun.Contains(id(1)) || !ss.byRun.Contains(id(room-1)) || cached.Load() > tableMemory {
		t.Errorf("%d seats weigh %d", ss.byRun.Len(), cached.Load())
	}
	if ss.byRun.Purge(); cached.Load() != 0 {
		t.Errorf("no seats weigh %d", cached.Load())
	}
}

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first leaves what pools held
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// weighs fails the test if a run's state is larger than its estimate.
func weighs[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], settings C, moves []M) {
	t.Helper()
	states, before := make([]S, 5), heap()
	for i := range states {
		states[i], _ = rules.Replay(rules.Version, settings, dice.Seed{}, moves)
	}
	size := (heap() - before) / len(states)
	runtime.KeepAlive(states)

	stored, _ := json.Marshal(settings)
	list, _ := json.Marshal(moves)
	run := game.Run{Settings: stored, Size: len(list) - len(moves)} // less the commas
	if size < 100 || size > weight(run) {
		t.Errorf("%d moves of %s take %d bytes, and weigh %d", len(moves), rules.Name, size, weight(run))
	}
}

// played returns a strategy's moves, up to the end of the game.
func played[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], settings C, most int, next func(S) M) (moves []M) {
	state, err := rules.New(rules.Version, settings, dice.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	for len(moves) < most && !state.Summary().Over() {
		move := next(state)
		if state.Apply(move) != nil {
			break
		}
		moves = append(moves, move)
	}
	return moves
}

func TestNoStateIsLargerThanItsWeight(t *testing.T) {
	easy := capture.Classic()
	easy.Energy, easy.Costs.Web, easy.Nature.WebSpeed = 10_000, 1, capture.TraitLimit
	step := space.Move{Holds: []space.Hold{{Input: space.Input{Fire: true}, Ticks: 30}}}
	for _, most := range []int{10, MaxMoves} {
		weighs(t, capture.Rules, easy, played(t, capture.Rules, easy, most, func(*capture.Hunt) capture.Move { return capture.Move{Kind: capture.Web} }))
		weighs(t, forest.Rules, forest.Default(), played(t, forest.Rules, forest.Default(), most, forest.Sensible))
		weighs(t, space.Rules, space.Default(space.Hard), played(t, space.Rules, space.Default(space.Hard), most, func(*space.Flight) space.Move { return step }))
		weighs(t, dino.Rules, dino.DefaultSeason(), played(t, dino.Rules, dino.DefaultSeason(), most, func(*dino.Game) dino.Move { return dino.Turn() }))
		weighs(t, dino.Rules, dino.Sandbox(), slices.Repeat([]dino.Move{dino.Turn()}, min(most, dino.MaxTurns)))
	}
	for _, herd := range []int{10, dino.MaxHerd} {
		var moves []dino.Move
		for i := range herd {
			moves = append(moves, dino.Add(fmt.Sprint(i), 100, "f", dino.Diets()[0].Species()[0]))
		}
		moves = append(moves, dino.Order(dino.Quantities{Burgers: 90_000, Salads: 90_000, Water: 9_000_000}))
		weighs(t, dino.Rules, dino.Sandbox(), append(moves, slices.Repeat([]dino.Move{dino.Turn()}, game.LogLength)...))
	}
}
