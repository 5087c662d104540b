package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/internal/golden"
	"github.com/menagerie-arcade/menagerie/game/night"
	"github.com/menagerie-arcade/menagerie/game/space"
)

// A runner keeps a cached state after a refusal, and after no other error.
func TestInEveryGameARefusalLeavesTheStateAsItWas(t *testing.T) {
	t.Parallel()
	refusalsChangeNothing(t, capture.Rules, capture.Move{}, capture.Ray(-1), capture.Ray(10_000))
	refusalsChangeNothing(t, forest.Rules, forest.Move{}, forest.Move{Action: forest.TakeBoon, Choice: "wings"})
	refusalsChangeNothing(t, dino.Rules, dino.Move{}, dino.Fight("nobody", "nobody"), dino.Reweigh("nobody", 1), dino.Add("", -1, "", ""))
	refusalsChangeNothing(t, night.Rules, night.Move{}, night.Move{Action: night.Place, Piece: "nothing"}, night.Move{Action: night.EndTurn})
	refusalsChangeNothing(t, space.Rules, space.Move{Holds: []space.Hold{{Ticks: 1}, {Ticks: -1}}, Retire: true})
}

// refusalsChangeNothing plays a game's golden runs with other moves in between: bad
// ones, and their own out of turn. A twin gets only the moves that were accepted.
func refusalsChangeNothing[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], bad ...M) {
	files, _ := filepath.Glob("../" + rules.Name + "/testdata/*.golden.json") // the pattern is well formed
	random, refusals := rand.New(rand.NewPCG(1, 2)), 0
	for _, file := range files {
		var run golden.Run[C, M]
		data, err := os.ReadFile(file)
		check(t, err)
		check(t, json.Unmarshal(data, &run))
		state, err := rules.New(run.Version, run.Settings, run.Seed)
		check(t, err)
		twin, err := rules.New(run.Version, run.Settings, run.Seed)
		check(t, err)
		for _, next := range run.Moves {
			for _, move := range append([]M{next, run.Moves[random.IntN(len(run.Moves))]}, bad...) {
				err := state.Apply(move)
				if _, refused := game.AsRefusal(err); !refused {
					check(t, err)
					check(t, twin.Apply(move))
				} else if refusals++; !reflect.DeepEqual(state, twin) {
					t.Fatalf("in %s, %+v was refused with %v and changed the state", file, move, err)
				}
			}
		}
	}
	if refusals == 0 {
		t.Errorf("%s refused nothing", rules.Name)
	}
}
