package space

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/space"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// captured returns the groups of each match of inner, within the first match of outer in a static file.
func captured(t *testing.T, file, outer, inner string) [][]string {
	content, err := os.ReadFile("../../static/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(inner).FindAllStringSubmatch(regexp.MustCompile(outer).FindString(string(content)), -1)
}

// A kind that the canvas lacks would be invisible, and no less deadly.
func TestEveryKindIsOnTheCanvasAndHasItsTexts(t *testing.T) {
	var atlas, sprites []string
	for cell, use := range captured(t, "art/space.svg", `(?s)<g id="atlas".*?</g>`, `href="#(\w+)"\D*?(\d+|/>)`) {
		if x, _ := strconv.Atoi(use[2]); x != 64*cell {
			t.Errorf("%s stands at %d in the atlas, want %d", use[1], x, 64*cell)
		}
		atlas = append(atlas, use[1])
	}
	for _, quoted := range captured(t, "js/space/draw.js", `SPRITES = \[.*\]`, `"(\w+)"`) {
		sprites = append(sprites, quoted[1])
	}
	if !slices.Equal(atlas, sprites) {
		t.Errorf("the atlas in space.svg has %v, and SPRITES in draw.js %v", atlas, sprites)
	}

	s := space.Default(space.Normal)
	topics := map[string][]string{string(space.Bullet): {"space.kind.", "space.crash."}}
	for _, enemy := range s.Enemies {
		topics[string(enemy.Name)] = []string{"space.kind.", "space.how.", "space.crash."}
	}
	for _, ally := range s.Allies {
		topics[string(ally.Name)] = []string{"space.kind."}
	}
	for _, recipe := range s.PowerUps {
		topics[string(recipe.Shape)] = []string{"space.kind.", "space.how."}
	}
	for kind, prefixes := range topics {
		if !slices.Contains(atlas, kind) {
			t.Errorf("%s is not in the atlas of space.svg", kind)
		}
		for _, prefix := range prefixes {
			if !text.Languages[0].Has(prefix + kind) {
				t.Errorf("there is no text %s", prefix+kind)
			}
		}
	}
}
