package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// The names of a draft's folder, and of the two files in it.
const (
	draftPrefix = "menagerie-unfinished-backup-"
	draftData   = "backup.db"
	draftLock   = "lock"
)

// draft is a backup that is being written. It has a private folder, which is
// locked for as long as its process lives.
type draft struct {
	folder string
	lock   *flock.Flock
}

func draftIn(folder string) draft {
	return draft{folder: folder, lock: flock.New(filepath.Join(folder, draftLock))}
}

// newDraft makes an empty draft inside a folder. The caller must remove it.
func newDraft(parent string) (draft, error) {
	folder, err := os.MkdirTemp(parent, draftPrefix)
	if err != nil {
		return draft{}, err
	}
	d := draftIn(folder)
	if err := errors.Join(d.lock.Lock(), os.WriteFile(d.path(), nil, 0o600)); err != nil {
		d.remove()
		return draft{}, err
	}
	return d, nil
}

func (d draft) path() string { return filepath.Join(d.folder, draftData) }

// publish gives the file its name, once it is on disk.
func (d draft) publish(name string) error {
	file, err := os.OpenFile(d.path(), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(d.path(), name)
}

// remove deletes the draft. If that fails, the next backup tries again.
func (d draft) remove() {
	_ = d.lock.Unlock()
	_ = os.RemoveAll(d.folder)
}

// removeAbandonedDrafts deletes the drafts that killed backups have left in a folder.
func removeAbandonedDrafts(parent string) {
	entries, _ := os.ReadDir(parent) // a folder may let us write but not list
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), draftPrefix) {
			continue
		}
		d := draftIn(filepath.Join(parent, entry.Name()))
		// A draft without its data file may be a new one that is about to be locked.
		if _, err := os.Stat(d.path()); err != nil {
			continue
		}
		if abandoned, _ := d.lock.TryLock(); abandoned {
			d.remove()
		}
	}
}
