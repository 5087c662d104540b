package handlers_test

import (
	"encoding/json"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/store"
	"github.com/menagerie-arcade/menagerie/game/store/storetest"
	"github.com/menagerie-arcade/menagerie/handlers"
	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// format1 holds what the first release wrote. If a test of it fails, people
// would lose their runs: mend the code, and never these files.
const format1 = "testdata/format1"

var gameNames = []string{"capture", "forest", "dino", "space"}

func kept(t testing.TB, name string) string {
	t.Helper()
	data, err := fs.ReadFile(os.DirFS(format1), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheFirstReleasesDatabaseAndCookieStillOpen(t *testing.T) {
	t.Parallel()
	t.Run("as it is", func(t *testing.T) {
		path := storetest.SQLite(t)
		if err := os.WriteFile(path, []byte(kept(t, "database.sqlite")), 0o600); err != nil {
			t.Fatal(err)
		}
		holdsTheFirstRelease(t, path)
	})
	storetest.Both(t, func(t *testing.T, target string) {
		if err := store.Restore(t.Context(), filepath.Join(format1, "database.sqlite"), target); err != nil {
			t.Fatal(err)
		}
		holdsTheFirstRelease(t, target)
	})
}

func holdsTheFirstRelease(t *testing.T, source string) {
	var visit struct {
		Cookie, Key, Replay, Challenge, Room string
		Runs                                 map[string]string
	}
	if err := json.Unmarshal([]byte(kept(t, "visit.json")), &visit); err != nil {
		t.Fatal(err)
	}
	app := apptest.StartOn(t, source)
	c := app.Visitor(t).With("Cookie", visit.Cookie)
	for _, name := range gameNames {
		c.Get(visit.Runs[name]).Is(http.StatusOK)
		if got := c.Get(visit.Runs[name] + "/export").Body; got != kept(t, name+".json") {
			t.Errorf("the run of %s is now %s", name, got)
		}
	}
	c.Move(visit.Runs["forest"], "guard").Is(http.StatusOK)
	c.Get(visit.Room+"/host/students").Is(http.StatusOK).Count(`input[name=nickname][value="Zoë"]`, 1)
	c.Get(visit.Room+"/host?round=1").Is(http.StatusOK).Says("#stage", "Round 1", "Zoë")
	c.Get(visit.Room+"/host/results.csv").Is(http.StatusOK).Says("body", "Zoë")
	if results := c.Get(visit.Room + "/host/results.csv").Body; strings.Contains(results, "lab rules") {
		t.Errorf("a round on the first release's rules counts as tuned: %s", results)
	}
	stranger := app.Visitor(t)
	stranger.Get("/parks/"+visit.Key+"/dinosaurs").Says("body", `"name":"Ada"`)
	stranger.Get(visit.Replay).Says("h1", "Ann")
	stranger.Get(visit.Challenge).Says("main", "Ann")
}

func TestTheFirstReleasesExportsStillImport(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	for name, moves := range map[string]int{"capture": 3, "forest": 2, "dino": 2, "space": 2} {
		if run := app.Run(app.Visitor(t).Upload(kept(t, name+".json")).Goes()); run.ID.Game() != name || run.Moves != moves {
			t.Errorf("%s gave %+v", name, run)
		}
	}
}

// FuzzImport holds that a file is either refused in words, or becomes a run that
// can be shown, replayed from the disk, and exported to the same run again.
func FuzzImport(f *testing.F) {
	for _, name := range gameNames {
		f.Add(kept(f, name+".json"))
	}
	f.Add("\xff\xfe{\x00}")
	app := apptest.Start(f, func(c *handlers.Config) { c.Log = slog.Default() }) // a target may not write to f
	f.Fuzz(func(t *testing.T, file string) {
		c := app.Visitor(t)
		reply := c.Upload(file)
		if reply.Status != http.StatusSeeOther {
			reply.Is(http.StatusUnprocessableEntity).Count(".problem", 1)
			return
		}
		run := reply.Goes()
		c.Get(run).Is(http.StatusOK)
		c.Get(run + "/replay?n=99999").Is(http.StatusOK)
		exported := c.Get(run + "/export").Body
		if again := c.Get(c.Upload(exported).Goes() + "/export").Body; again != exported {
			t.Errorf("%s came back as %s", exported, again)
		}
	})
}
