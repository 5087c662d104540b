// Package text holds every sentence that a player sees, in each language.
//
// A language is a folder of TOML files, named by its code. A text may have
// {placeholders}, and plural forms that its {n} chooses between.
package text

import (
	"cmp"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Missing opens what [Language.T] returns for an unknown id. Tests look for it
// on every page.
const Missing = "⟦"

// Language is the texts of one language.
type Language struct {
	// Code is the language's tag, such as "fr".
	Code      string
	tag       language.Tag
	texts     map[string]forms
	numbers   *message.Printer
	ungrouped bool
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
	texts, err := readFolder(files, code)
	if err != nil {
		panic(err)
	}
	tag := language.MustParse(code)
	return &Language{Code: code, tag: tag, texts: texts, numbers: message.NewPrinter(tag)}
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
	name, text string
	number     int
	isNumber   bool
	isName     bool
}

// N fills {n}, which also picks the plural form.
func N(n int) Arg { return Int("n", n) }

// Int fills a placeholder with a number, as [Language.Number] writes it.
func Int(name string, n int) Arg { return Arg{name: name, number: n, isNumber: true} }

// Str fills a placeholder with a text, which cannot turn the rest of the sentence
// back to front.
func Str(name, value string) Arg { return Arg{name: name, text: isolate(value)} }

// Has reports whether the language has a text with that id.
func (l *Language) Has(id string) bool {
	_, found := l.texts[id]
	return found
}

// T returns the text with that id, its placeholders filled.
func (l *Language) T(id string, args ...Arg) string { return l.fill(l.pattern(id, args), args) }

// pattern returns a text with its placeholders, in the form that its {n} asks for.
func (l *Language) pattern(id string, args []Arg) string {
	text, found := l.texts[id]
	if !found {
		return Missing + id + "⟧"
	}
	if count, _ := find("n", args); count.isNumber && text.plurals != nil {
		// It takes a number without its sign. The last four zeros say that there are no decimals.
		form := plural.Cardinal.MatchPlural(l.tag, max(count.number, -count.number, 0), 0, 0, 0, 0)
		return cmp.Or(text.plurals[form], text.other)
	}
	return text.other
}

// fill replaces the placeholders in one pass, so braces in a player's name
// stay as they are.
func (l *Language) fill(pattern string, args []Arg) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(pattern, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var name string
		name, pattern, _ = strings.Cut(rest, "}")
		switch arg, given := find(name, args); {
		case !given:
			out.WriteString(Missing + name + "⟧")
		case arg.isNumber:
			out.WriteString(l.Number(arg.number))
		default:
			out.WriteString(arg.text)
		}
	}
}

func find(name string, args []Arg) (Arg, bool) {
	for _, arg := range args {
		if arg.name == name {
			return arg, true
		}
	}
	return Arg{}, false
}
