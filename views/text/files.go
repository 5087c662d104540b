package text

import (
	"embed"
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
)

//go:embed */*.toml
var files embed.FS

// forms is one text. Its form "other" serves for every count that has no form of its own.
type forms struct {
	other string
	// plurals is nil for a text that does not depend on a count.
	plurals map[plural.Form]string
}

// pluralForms has the names that a file may give to a text's forms.
var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

// readFolder returns the texts of a language by their ids.
func readFolder(fsys fs.FS, folder string) (map[string]forms, error) {
	names, err := fs.Glob(fsys, folder+"/*.toml")
	if err != nil {
		return nil, err
	}
	texts := map[string]forms{}
	for _, name := range names {
		if err := readFile(fsys, name, texts); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return texts, nil
}

// readFile adds the texts of one file to those of its language.
func readFile(fsys fs.FS, name string, texts map[string]forms) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	var values map[string]any
	if err := toml.Unmarshal(data, &values); err != nil {
		return err
	}
	for id, value := range values {
		if _, taken := texts[id]; taken {
			return fmt.Errorf("%s is already in another file", id)
		}
		if texts[id] = readForms(value); texts[id].other == "" {
			return fmt.Errorf(`%s must be a text, or a table of plural forms with "other" among them`, id)
		}
	}
	return nil
}

// readForms returns the zero forms unless the value is a string or a table of plural forms.
func readForms(value any) forms {
	if text, isPlain := value.(string); isPlain {
		return forms{other: text}
	}
	table, _ := value.(map[string]any)
	plurals := map[plural.Form]string{}
	for name, value := range table {
		form, known := pluralForms[name]
		if plurals[form], _ = value.(string); !known || plurals[form] == "" {
			return forms{}
		}
	}
	return forms{other: plurals[plural.Other], plurals: plurals}
}
