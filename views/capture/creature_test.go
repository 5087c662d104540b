package capture

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/views"
)

func parts(t *testing.T, look capture.Look) (ids []string) {
	var out strings.Builder
	if err := creature(views.Page{}, look).Render(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(`svg#([\w-]+)`).FindAllStringSubmatch(out.String(), -1) {
		ids = append(ids, match[1])
	}
	return ids
}

func TestEveryPartOfACreatureIsDrawn(t *testing.T) {
	art, err := os.ReadFile("../../static/art/capture.svg")
	if err != nil {
		t.Fatal(err)
	}
	for look := range capture.Look(300) {
		for _, id := range parts(t, look*7919) {
			if !strings.Contains(string(art), `id="`+id+`"`) {
				t.Fatalf("%s is not drawn", id)
			}
		}
	}
}

func TestALookKeepsItsNameAndItsShape(t *testing.T) {
	const look, want = 123_456_789, "Wobdle tail-1 crest-0 body-5 marking-2 eyes-3 mouth-2"
	if got := creatureName(look) + " " + strings.Join(parts(t, look), " "); got != want {
		t.Errorf("got %q", got)
	}
}
