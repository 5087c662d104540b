package dinoapi

import (
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/dino"
)

// FuzzBodies holds that a call is either refused with an error that its route
// lists, or is a move that is stored as it was played.
func FuzzBodies(f *testing.F) {
	for i, route := range Routes {
		f.Add(uint8(i), []byte(route.Example), "Ada")
		f.Add(uint8(i), []byte("\xff\xfe{\x00}\x00"), "\xff")
	}
	herd := []dino.Move{dino.Add("Ada", 500, "f", "Ankylosaurus"), dino.Add("Bob", 600, "m", "Ankylosaurus"), dino.Turn()}
	f.Fuzz(func(t *testing.T, which uint8, body []byte, name string) {
		route := Routes[int(which)%len(Routes)]
		if route.Move == nil {
			return
		}
		park, err := dino.Rules.Replay(dino.Rules.Version, dino.Sandbox(), dice.Seed{}, herd)
		if err != nil {
			t.Fatal(err)
		}
		move, err := route.Move(body, name)
		if err == nil {
			err = park.Apply(move)
		}
		if err != nil {
			failure, isFailure := errors.AsType[Failure](err)
			if refusal, _ := game.AsRefusal(err); !isFailure {
				failure = Explain(refusal)
			}
			if failure.Status >= http.StatusInternalServerError || !slices.Contains(route.Checks, failure.Name) {
				t.Errorf("%s gave %v, as %+v", route.ID, err, failure)
			}
			return
		}
		var stored dino.Move
		encoded, _ := json.Marshal(move)
		if err := json.Unmarshal(encoded, &stored); err != nil || !reflect.DeepEqual(stored, move) {
			t.Errorf("%+v is stored as %s, %v", move, encoded, err)
		}
		if err := park.Apply(dino.Turn()); err != nil {
			t.Errorf("the next turn gave %v", err)
		}
	})
}
