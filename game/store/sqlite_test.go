package store

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/store/storetest"
)

func TestAPathIsNeverReadAsAnAddress(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("these are not names of Windows files")
	}
	for _, name := range []string{"x.db", "a b?c#d%41é.db"} {
		folder := "/" + t.TempDir() // two slashes, as \\server\share has
		path, backup := folder+"/"+name, folder+"/backup "+name
		db := open(t, path)
		check(t, db.Note(t.Context(), "a", "b"))
		check(t, Backup(t.Context(), path, backup))
		check(t, Restore(t.Context(), backup, folder+"/restored.db"))
		if note, err := open(t, filepath.Join(folder, "restored.db")).Recall(t.Context(), "a"); note != "b" {
			t.Errorf("%s: got %q, %v", path, note, err)
		}
		if info, err := os.Stat(filepath.Clean(path)); err != nil || info.Size() == 0 {
			t.Errorf("%s is not the file that was written: %v", path, err)
		}
	}
}

func TestTheWriterAsksMacOSForAFullSync(t *testing.T) {
	t.Parallel()
	var on bool
	check(t, open(t, storetest.SQLite(t)).writePool.QueryRowContext(t.Context(), `PRAGMA fullfsync`).Scan(&on))
	if !on {
		t.Error("fullfsync is off")
	}
}
