package text

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/feature/plural"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

func placeholders(pattern string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(pattern, -1))))
}

func TestEveryLanguageHasEveryText(t *testing.T) {
	for _, a := range Languages {
		for _, b := range Languages {
			for id, original := range a.texts {
				translated, found := b.texts[id]
				one := translated.plurals[plural.One]
				switch {
				case !found:
					t.Errorf("%s lacks %s", b.Code, id)
				case (original.plurals[plural.One] == "") != (one == ""):
					t.Errorf("%s has plural forms in only one of %s and %s", id, a.Code, b.Code)
				case !slices.Equal(placeholders(original.other), placeholders(translated.other)),
					one != "" && !slices.Equal(placeholders(original.other), placeholders(one)):
					t.Errorf("%s has other placeholders in %s than in %s", id, b.Code, a.Code)
				}
			}
		}
	}
}

func TestEveryTextAndErrorCodeInTheSourceExists(t *testing.T) {
	uses := map[string]*regexp.Regexp{
		"":       regexp.MustCompile(`\.(?:T\(|Phrase\(|Say\(views\.\w+, )"([\w.-]+)"[,)]`),
		"error.": regexp.MustCompile(`Code = "([\w.]+)"`),
	}
	project, found := os.DirFS("../.."), 0
	err := fs.WalkDir(project, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "vendor" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, name)
		for prefix, use := range uses {
			for _, match := range use.FindAllSubmatch(source, -1) {
				if found++; !Languages[0].Has(prefix + string(match[1])) {
					t.Errorf("%s needs the text %s%s", name, prefix, match[1])
				}
			}
		}
		return err
	})
	if err != nil || found < 100 {
		t.Errorf("found %d uses, %v", found, err)
	}
}

func TestPlurals(t *testing.T) {
	for code, want := range map[string][]string{
		"en": {"0 creatures", "1 creature", "2 creatures", "1,000,000 creatures"},
		"fr": {"0 créature", "1 créature", "2 créatures", "1\u202f000\u202f000 créatures"},
	} {
		for i, n := range []int{0, 1, 2, 1_000_000} {
			if got := ByCode(code).T("capture.done", N(n)); got != want[i] {
				t.Errorf("got %q, want %q", got, want[i])
			}
		}
	}
}

func TestALossTakesThePluralOfItsSize(t *testing.T) {
	for n, want := range map[int]string{-1: "−1 creature", -2: "−2 creatures"} {
		if got := ByCode("en").T("capture.done", N(n)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFaultyFileIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		`"a.b" = "Again"`:                        "a.b is already in another file",
		`"a.c" = { one = "A cat" }`:              "a.c must be",
		`"a.c" = { once = "A", other = "Cats" }`: "a.c must be",
		`a.c = "Unquoted"`:                       "a must be",
		`"a.c" = 3`:                              "a.c must be",
	} {
		_, err := readFolder(fstest.MapFS{"en/1.toml": {Data: []byte(`"a.b" = "First"`)}, "en/2.toml": {Data: []byte(content)}}, "en")
		if err == nil || !strings.HasPrefix(err.Error(), "en/2.toml: "+want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}

func TestFrenchPunctuationDoesNotWrap(t *testing.T) {
	breakable := regexp.MustCompile(` [!?:;%»]|« `)
	for id, message := range ByCode("fr").texts {
		if breakable.MatchString(message.plurals[plural.One] + message.other) {
			t.Errorf("%s needs a no-break space: %q", id, message.other)
		}
	}
}

func TestANameCannotTurnASentenceRound(t *testing.T) {
	if got := ByCode("en").T("room.remove.confirm", Str("name", "\u202eZoë \u2067שלום")); got != "Remove \u2068Zoë שלום\u2069" {
		t.Errorf("got %q", got)
	}
}

func TestAGapIsMarked(t *testing.T) {
	for _, got := range []string{Languages[0].T("no.such.text"), Languages[0].T("capture.energy")} {
		if !strings.Contains(got, Missing) {
			t.Errorf("got %q", got)
		}
	}
}

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", -999: "−999", 1000: "1,000", -1234567: "−1,234,567"} {
		if en, fr := ByCode("en").Number(n), ByCode("fr").Number(n); en != want || fr != strings.ReplaceAll(want, ",", "\u202f") {
			t.Errorf("%d is %q and %q", n, en, fr)
		}
	}
}

func TestEveryKindOfNumberIsWrittenAlike(t *testing.T) {
	en, fr := ByCode("en"), ByCode("fr")
	for _, test := range []struct{ got, want string }{
		{en.Signed(1660), "+1,660"},
		{en.Signed(-1660), "−1,660"},
		{en.Span(900, 1660), "900–1,660"},
		{en.Decimal(1660.26), "1,660.3"},
		{fr.Decimal(-1660.26), "−1\u202f660,3"},
		{en.Decimal(-0.04), "0.0"},
		{en.T("capture.done", N(1660)), "1,660 creatures"},
		{fr.Ungrouped().T("capture.done", N(1660)), "1660 créatures"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
