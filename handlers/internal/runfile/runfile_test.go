package runfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/space"
)

// FuzzRecord is FuzzImport without the server, and so a great deal faster. It
// holds that every failure is a refusal, and that what is stored replays alike.
func FuzzRecord(f *testing.F) {
	for _, name := range []string{"capture", "forest", "dino", "space"} {
		file, err := os.ReadFile("../../testdata/format1/" + name + ".json")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		record, err := Parse(file)
		if refusedOrFatal(t, err) {
			return
		}
		replaysAlike(t, capture.Rules, record)
		replaysAlike(t, forest.Rules, record)
		replaysAlike(t, dino.Rules, record)
		replaysAlike(t, space.Rules, record)
	})
}

func refusedOrFatal(t *testing.T, err error) bool {
	_, refused := game.AsRefusal(err)
	if err != nil && !refused {
		t.Fatal(err)
	}
	return refused
}

func replaysAlike[C, M any, S game.State[M]](t *testing.T, rules game.Rules[C, M, S], record play.Record) {
	var (
		settings C
		moves    []M
	)
	list, _ := json.Marshal(record.Moves)
	if record.Game != rules.Name || decodeStrictly(record.Settings, &settings) != nil || decodeStrictly(list, &moves) != nil {
		return
	}
	imported, err := rules.Replay(record.Version, settings, record.Seed, moves)
	if refusedOrFatal(t, err) {
		return
	}
	reloaded, err := rules.Replay(record.Version, stored(t, settings), record.Seed, stored(t, moves))
	if err != nil || reloaded.Summary() != imported.Summary() {
		t.Errorf("once stored, the run no longer gives %+v: %v", imported.Summary(), err)
	}
}

// stored returns a value as it comes back from the database.
func stored[T any](t *testing.T, value T) (again T) {
	encoded, err := json.Marshal(value)
	if err != nil || json.Unmarshal(encoded, &again) != nil {
		t.Fatalf("%+v is stored as %s, %v", value, encoded, err)
	}
	return again
}

// Not parallel, since it counts what the whole process allocates.
func TestAFileOfCountlessTinyMovesIsRefusedBeforeTheyAreKept(t *testing.T) {
	file := fmt.Appendf(nil, `{"menagerie":1,"game":"capture","version":1,"seed":%q,"moves":[%s0]}`, strings.Repeat("0", 32), strings.Repeat("0,", 200_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := parseJSON(file)
	runtime.ReadMemStats(&after)
	if allocated := int(after.TotalAlloc - before.TotalAlloc); !errors.Is(err, play.ErrTooManyMoves) || allocated > 2*len(file) {
		t.Errorf("got %v, after %d bytes for a file of %d", err, allocated, len(file))
	}
}
