// Package check is the command "menagerie check", which plays scenarios against
// someone's own dinosaur server.
//
// It is a command only. The web server must never call an address that a
// visitor gives, so the linter keeps package handlers from importing this one.
package check

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/menagerie-arcade/menagerie/handlers/cli/options"
	"github.com/menagerie-arcade/menagerie/handlers/games/dino/dinoapi"
)

//go:embed scenarios/*.json
var embedded embed.FS

const usage = `Usage: menagerie check [-key KEY] URL [FILE_OR_FOLDER ...]

Plays scenarios against the dinosaur server at URL, such as http://localhost:8181.
Each scenario resets that server. With no file, it plays the built-in ones.

  -key KEY   send "Authorization: Bearer KEY"
`

// Command runs the command with the arguments after "check". It returns an
// error unless every scenario passes.
func Command(ctx context.Context, args []string, out io.Writer) error {
	key, words, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(out, usage)
		return err
	} else if err != nil {
		return fmt.Errorf("%w\n\n%s", err, usage)
	}
	base, err := parseBase(words[0])
	if err != nil {
		return err
	}
	scenarios, err := load(words[1:])
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Checking %s. This resets that server: the game on it will be lost.\n\n", base)
	return play(ctx, newTarget(base, key), scenarios, out)
}

// parseArgs lets the flag stand anywhere.
func parseArgs(args []string) (key string, words []string, err error) {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&key, "key", "", "")
	if words, err = options.ParseAround(flags, args); err != nil {
		return "", nil, err
	}
	if len(words) == 0 {
		return "", nil, errors.New("check needs the URL of your server")
	}
	return key, words, nil
}

func parseBase(word string) (string, error) {
	base, err := url.Parse(word)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" || base.RawQuery != "" {
		return "", fmt.Errorf("the URL %q must look like http://localhost:8181", word)
	}
	return strings.TrimRight(word, "/"), nil
}

// load reads all the scenarios before any is played, so that a bad file resets nothing.
func load(paths []string) (scenarios []dinoapi.Scenario, err error) {
	names, _ := fs.Glob(embedded, "scenarios/*.json") // the pattern is valid
	read := embedded.ReadFile
	if len(paths) > 0 {
		if names, err = expand(paths); err != nil {
			return nil, err
		}
		read = os.ReadFile
	}
	for _, name := range names {
		data, err := read(name)
		if err != nil {
			return nil, err
		}
		scenario, err := dinoapi.ReadScenario(data)
		if err != nil {
			return nil, fmt.Errorf("%s is not a scenario: %w", name, err)
		}
		if scenario.Name == "" {
			scenario.Name = filepath.Base(name)
		}
		scenarios = append(scenarios, scenario)
	}
	return scenarios, nil
}

// expand replaces each folder by its .json files.
func expand(paths []string) (names []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			names = append(names, path)
			continue
		}
		inside, _ := fs.Glob(os.DirFS(path), "*.json") // the pattern is valid
		if len(inside) == 0 {
			return nil, fmt.Errorf("the folder %s has no .json file", path)
		}
		for _, name := range inside {
			names = append(names, filepath.Join(path, name))
		}
	}
	return names, nil
}
