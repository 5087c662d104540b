// Package golden checks that old runs still replay as they first did.
package golden

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Run is a stored run and what it led to.
type Run[C, M any] struct {
	Version  int          `json:"version"`
	Seed     dice.Seed    `json:"seed"`
	Settings C            `json:"settings"`
	Moves    []M          `json:"moves"`
	Summary  game.Summary `json:"summary"`
	// Trace describes the state at the start and after each move.
	Trace []string `json:"trace"`
}

// Check replays every run in the test's testdata folder, and fails where
// describe says something else than it did when the run was recorded.
func Check[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], describe func(S) string) {
	t.Helper()
	files, _ := filepath.Glob("testdata/*.golden.json")
	if len(files) == 0 {
		t.Fatal("no golden runs in testdata")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			var run Run[C, M]
			data, err := os.ReadFile(file)
			if err == nil {
				err = json.Unmarshal(data, &run)
			}
			if err != nil {
				t.Fatal(err)
			}
			summary, trace := replay(t, rules, run, describe)
			for i := range trace {
				if trace[i] != run.Trace[i] {
					t.Fatalf("after %d moves:\n got %s\nwant %s", i, trace[i], run.Trace[i])
				}
			}
			if summary != run.Summary {
				t.Errorf("got %+v, want %+v", summary, run.Summary)
			}
		})
	}
}

// Record adds a run to the test's testdata folder. It refuses to replace one:
// a golden run that fails means that the rules broke, not the file.
func Record[C, M any, S game.State[M]](t *testing.T, name string, rules game.Rules[C, M, S], run Run[C, M], describe func(S) string) {
	t.Helper()
	run.Summary, run.Trace = replay(t, rules, run, describe)
	file, err := os.OpenFile(filepath.Join("testdata", name+".golden.json"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(run); err != nil {
		t.Fatal(err)
	}
}

func replay[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], run Run[C, M], describe func(S) string) (game.Summary, []string) {
	t.Helper()
	state, err := rules.New(run.Version, run.Settings, run.Seed)
	if err != nil {
		t.Fatal(err)
	}
	trace := []string{describe(state)}
	for i, move := range run.Moves {
		if err := state.Apply(move); err != nil {
			t.Fatalf("move %d: %v", i+1, err)
		}
		trace = append(trace, describe(state))
	}
	return state.Summary(), trace
}
