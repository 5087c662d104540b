package views

import (
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/views/text"
)

func TestAChapterIsToldWithAllItsMoves(t *testing.T) {
	strike, guard := MoveNote{Choice: "Strike", Outcome: "won"}, MoveNote{Choice: "Guard"}
	heal, fly := MoveNote{Choice: "Heal", Afterwards: true}, MoveNote{Choice: "live", Outcome: "landed", Uncounted: true}
	for want, chapter := range map[string]Story{
		"Strike → won, then Heal":                      {strike, heal},
		"Strike, Guard\u00a0×2, Strike → won":          {strike, guard, guard, strike},
		"In all: Guard\u00a0×7, Strike\u00a0×14 → won": slices.Repeat(Story{guard, strike, strike}, 7),
		"live → landed":                                {fly, fly},
	} {
		if got := chapter.Played(Page{Language: text.ByCode("en")}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMarksShowHowFarARunCameAndHowItEnded(t *testing.T) {
	for want, summary := range map[string]game.Summary{
		"🟩🟩🟩": {Status: game.Won, Done: 3, Total: 3},
		"🟩🟥⬜": {Status: game.Lost, Done: 1, Total: 3},
		"🟩🟩🟥": {Status: game.Lost, Done: 3, Total: 3},
		"🟩🟩🟩🟩🟩🏳️⬜⬜⬜⬜": {Status: game.Retired, Done: 1400, Total: 2700},
		"🟥": {Status: game.Lost},
	} {
		if got := ProgressMarks(summary); got != want {
			t.Errorf("%+v has %s, want %s", summary, got, want)
		}
	}
}
