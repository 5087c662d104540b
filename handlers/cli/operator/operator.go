// Package operator holds the commands with which a server is looked after.
// They work on the database itself, so no web page can reach them.
package operator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/menagerie-arcade/menagerie/game/store"
)

// Command is something to do to a database, given one argument.
type Command struct {
	// Argument names it in the help, such as FILE.
	Argument string
	Run      func(ctx context.Context, source, argument string, out io.Writer) error
}

// Commands are found by their names on the command line.
var Commands = map[string]Command{
	"backup":      {"FILE", backup},
	"restore":     {"FILE", restore},
	"free":        {"MEGABYTES", free},
	"remove-name": {"NAME", removeName},
}

func backup(ctx context.Context, source, file string, out io.Writer) error {
	if err := store.Backup(ctx, source, file); err != nil {
		return fmt.Errorf("cannot back %s up into %s: %w", store.Describe(source), file, err)
	}
	fmt.Fprintf(out, "Backed %s up into %s\n", store.Describe(source), file)
	return nil
}

func restore(ctx context.Context, target, file string, out io.Writer) error {
	if err := store.Restore(ctx, file, target); err != nil {
		return fmt.Errorf("cannot restore %s into %s: %w", store.Describe(file), store.Describe(target), err)
	}
	fmt.Fprintf(out, "Restored %s into %s\n", store.Describe(file), store.Describe(target))
	return nil
}

// openExisting opens a database, and does not make a new one of a mistyped path.
func openExisting(ctx context.Context, source string) (*store.DB, error) {
	if _, err := os.Stat(source); err != nil && !store.IsPostgres(source) {
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	db, err := store.Open(ctx, source)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", store.Describe(source), err)
	}
	return db, nil
}

func free(ctx context.Context, source, amount string, out io.Writer) (err error) {
	const megabyte, most = 1 << 20, 1_000_000
	megabytes, err := strconv.Atoi(amount)
	if err != nil || megabytes < 1 || megabytes > most {
		return fmt.Errorf("free takes a whole number of megabytes from 1 to %d, such as 100, and not %q", most, amount)
	}
	db, err := openExisting(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	runs, bytes, err := db.Free(ctx, megabytes*megabyte)
	if err != nil {
		return fmt.Errorf("cannot free space in %s: %w", store.Describe(source), err)
	}
	fmt.Fprintf(out, "Freed about %.1f MB. Runs deleted: %d\n", float64(bytes)/megabyte, runs)
	return nil
}

func removeName(ctx context.Context, source, name string, out io.Writer) (err error) {
	db, err := openExisting(ctx, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	name = strings.Join(strings.Fields(name), " ") // as it was when it was chosen
	players, err := db.RemoveName(ctx, name)
	if err != nil {
		return err
	}
	if players == 0 {
		return fmt.Errorf("nobody in %s has chosen the nickname %q; copy it from the board", store.Describe(source), name)
	}
	fmt.Fprintf(out, "Removed %q from every board, and nobody can choose it again. Players who had it: %d\n", name, players)
	return nil
}
