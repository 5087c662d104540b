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

func TestTheLeastRecentlyUsedRunsGoOnceTheCacheIsFull(t *testing.T) {
	var total atomic.Int64
	c := newCache[int](&total)
	id := func(i int) game.RunID { return game.RunID(fmt.Sprint(i)) }
	room := cacheSize / Footprint(game.Run{})
	for i := range room {
		c.get(game.Run{ID: id(i)})
	}
	if c.runs.Len() != room || total.Load() != cacheSize {
		t.Fatalf("%d runs count for %d, want %d runs", c.runs.Len(), total.Load(), room)
	}
	c.get(game.Run{ID: id(0), Size: MaxSize})
	if !c.runs.Contains(id(0)) || c.runs.Contains(id(1)) || !c.runs.Contains(id(room-1)) || total.Load() > cacheSize {
		t.Errorf("%d runs count for %d", c.runs.Len(), total.Load())
	}
	if c.runs.Purge(); total.Load() != 0 {
		t.Errorf("no runs count for %d", total.Load())
	}
}

func heap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first leaves what pools held
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// weighs fails the test if a run's state is much larger than its footprint, which
// is what the cache goes by. A full herd comes nearest.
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
	run := game.Run{Settings: stored, Moves: len(moves), Size: len(list) - len(moves)} // less the commas
	if size < 100 || size > Footprint(run)*5/4 {
		t.Errorf("%d moves of %s take %d bytes, and count for %d", len(moves), rules.Name, size, Footprint(run))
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

func TestNoStateIsAQuarterLargerThanItsFootprint(t *testing.T) {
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
