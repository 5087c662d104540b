// Package text holds every sentence that a player sees, in each language.
//
// A language is a folder of TOML files, named by its code. A text may have
// {placeholders}, and plural forms that its {n} chooses between.
package text

import (
	"embed"
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

// Missing opens what [Language.T] returns for an unknown id. Tests look for it
// on every page.
const Missing = "⟦"

// Language is the texts of one language.
type Language struct {
	// Code is the language's tag, such as "fr".
	Code     string
	tag      language.Tag
	messages map[string]message
}

// message is one text. One is "" unless it has plural forms.
type message struct{ One, Other string }

// UnmarshalTOML reads a string, or a table of plural forms.
func (m *message) UnmarshalTOML(value any) error {
	if forms, isTable := value.(map[string]any); isTable {
		m.One, _ = forms["one"].(string)
		value = forms["other"]
	}
	if m.Other, _ = value.(string); m.Other == "" {
		return errors.New("a text must be a string, or have the forms one and other")
	}
	return nil
}

// Languages lists the languages, the default one first.
var Languages = []*Language{load("en"), load("fr")}

var matcher = func() language.Matcher {
	tags := make([]language.Tag, len(Languages))
	for i, l := range Languages {
		tags[i] = l.tag
	}
	return language.NewMatcher(tags)
}()

// load panics on a malformed file, which is part of the binary.
func load(code string) *Language {
	l := &Language{Code: code, tag: language.MustParse(code), messages: map[string]message{}}
	names, _ := fs.Glob(files, code+"/*.toml")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := toml.Unmarshal(data, &l.messages); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return l
}

// ByCode returns the language with exactly that code, or nil.
func ByCode(code string) *Language {
	for _, l := range Languages {
		if l.Code == code {
			return l
		}
	}
	return nil
}

// Best returns the language that suits an Accept-Language header best.
func Best(accepted string) *Language {
	_, index := language.MatchStrings(matcher, accepted)
	return Languages[index]
}

// Arg fills one placeholder of a text.
type Arg struct {
	name, value string
}

// N fills {n}, which also picks the plural form.
func N(n int) Arg { return Int("n", n) }

// Int fills a placeholder with a number in plain digits.
func Int(name string, n int) Arg { return Arg{name, strconv.Itoa(n)} }

// Str fills a placeholder with a text. It leaves out the controls with which a
// name could turn the rest of the sentence back to front.
func Str(name, value string) Arg {
	return Arg{name, strings.Map(func(r rune) rune {
		if r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, value)}
}

// Has reports whether the language has a text with that id.
func (l *Language) Has(id string) bool { return l.messages[id].Other != "" }

// T returns the text with that id, its placeholders filled.
func (l *Language) T(id string, args ...Arg) string {
	message, found := l.messages[id]
	if !found {
		return Missing + id + "⟧"
	}
	if message.One != "" && l.singular(valueOf("n", args)) {
		return fill(message.One, args)
	}
	return fill(message.Other, args)
}

// singular reports whether a count takes the form "one". Any rarer form, such as
// French's for millions, falls back to "other".
func (l *Language) singular(count string) bool {
	n, err := strconv.Atoi(count)
	return err == nil && plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0) == plural.One
}

// fill replaces the placeholders in one pass, so braces in a player's name
// stay as they are.
func fill(pattern string, args []Arg) string {
	if !strings.Contains(pattern, "{") {
		return pattern
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(pattern, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var name string
		name, pattern, _ = strings.Cut(rest, "}")
		out.WriteString(valueOf(name, args))
	}
}

func valueOf(name string, args []Arg) string {
	for _, arg := range args {
		if arg.name == name {
			return arg.value
		}
	}
	return Missing + name + "⟧"
}

// Number writes n with the language's separator between thousands.
func (l *Language) Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + l.T("language.thousands") + digits[at:]
	}
	return digits
}
