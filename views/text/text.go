// Package text holds every sentence that a player sees, in each language.
//
// A language is a folder of TOML files, named by its code. A text may have
// {placeholders}, and plural forms that its {n} chooses between.
package text

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed */*.toml
var files embed.FS

// Missing opens what [Language.T] returns for an unknown id. Tests look for it
// on every page.
const Missing = "⟦"

// Language is the texts of one language.
type Language struct {
	// Code is the language's tag, such as "fr".
	Code      string
	tag       language.Tag
	messages  map[string]*i18n.Message
	plurals   *i18n.Localizer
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
	tag := language.MustParse(code)
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	messages := map[string]*i18n.Message{}
	names, _ := fs.Glob(files, code+"/*.toml")
	for _, name := range names {
		data, _ := files.ReadFile(name)
		// go-i18n takes a file's language from its name, not from its folder.
		file, err := bundle.ParseMessageFileBytes(data, code+".toml")
		if err != nil {
			panic(name + ": " + err.Error())
		}
		for _, m := range file.Messages {
			messages[m.ID] = m
		}
	}
	return &Language{
		Code: code, tag: tag, messages: messages,
		plurals: i18n.NewLocalizer(bundle, code), numbers: message.NewPrinter(tag),
	}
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
func (l *Language) Has(id string) bool { return l.messages[id] != nil }

// T returns the text with that id, its placeholders filled.
func (l *Language) T(id string, args ...Arg) string { return l.fill(l.pattern(id, args), args) }

// pattern returns a text with its placeholders, in the form that its {n} asks for.
func (l *Language) pattern(id string, args []Arg) string {
	m, found := l.messages[id]
	if !found {
		return Missing + id + "⟧"
	}
	if count, _ := find("n", args); count.isNumber && m.One != "" {
		return l.pluralForm(id, count.number)
	}
	return m.Other
}

// pluralForm returns the form of a text that the language uses for a count.
func (l *Language) pluralForm(id string, count int) string {
	// The only error is a form that the text leaves out, such as the French one
	// for millions. Localize then returns the form "other", which is wanted.
	pattern, _ := l.plurals.Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count, TemplateParser: template.IdentityParser{}})
	return pattern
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
