package text

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Name is [Str] for a name or a code, which a [Phrase] keeps apart from its words.
func Name(placeholder, value string) Arg {
	arg := Str(placeholder, value)
	arg.isName = true
	return arg
}

// isolate keeps a text from changing the order of the sentence around it. One that
// has letters written from right to left goes between Unicode's isolation marks,
// which also work where markup does not, as in a title.
func isolate(value string) string {
	rightToLeft := false
	value = strings.Map(func(r rune) rune {
		if r <= unicode.MaxLatin1 {
			return r
		}
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		rightToLeft = rightToLeft || class == bidi.R || class == bidi.AL || class == bidi.AN
		return r
	}, value)
	if rightToLeft {
		return "\u2068" + value + "\u2069"
	}
	return value
}

// Part is a stretch of a [Phrase]: some words, or one name.
type Part struct {
	Text   string
	IsName bool
}

// Phrase is a text in which a page can mark the names.
type Phrase []Part

// Phrase is [Language.T] for a text that takes a [Name].
func (l *Language) Phrase(id string, args ...Arg) (phrase Phrase) {
	for piece := range strings.SplitAfterSeq(l.pattern(id, args), "}") {
		words, placeholder, _ := strings.Cut(piece, "{")
		if arg, _ := find(strings.TrimSuffix(placeholder, "}"), args); arg.isName {
			phrase = append(phrase, Part{Text: words}, Part{Text: arg.text, IsName: true})
		} else {
			phrase = append(phrase, Part{Text: l.fill(piece, args)})
		}
	}
	return phrase
}

// Words returns a phrase without names, which is nil for "".
func Words(words string) Phrase {
	if words == "" {
		return nil
	}
	return Phrase{{Text: words}}
}

// Then returns the phrase with another after it, and a space between them.
func (p Phrase) Then(next Phrase) Phrase {
	if len(p) == 0 || len(next) == 0 {
		return slices.Concat(p, next)
	}
	return slices.Concat(p, Phrase{{Text: " "}}, next)
}

// String returns the phrase as plain text.
func (p Phrase) String() string {
	var out strings.Builder
	for _, part := range p {
		out.WriteString(part.Text)
	}
	return out.String()
}
