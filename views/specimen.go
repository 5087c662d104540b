package views

import "github.com/a-h/templ"

// Specimen is one page of the field guide.
type Specimen struct {
	// Name is what a game's InView calls it.
	Name string
	// Picture stands on the origin, at most 190 wide and 165 high.
	Picture templ.Component
	// Hint says where to look for it, without giving it away.
	Hint string

	// The rest is shown only to a player who has met it.

	Title, Habits string
	Facts         []Fact
}

// Fact is one line of a specimen's table, such as its health.
type Fact struct{ Label, Value string }

// GuideChapter is one game's part of a player's field guide.
type GuideChapter struct {
	Game       string
	Met, Unmet []Specimen
}

func (c GuideChapter) total() int { return len(c.Met) + len(c.Unmet) }

// tally counts the specimens that have been met, and all of them.
func tally(chapters []GuideChapter) (met, total int) {
	for _, chapter := range chapters {
		met += len(chapter.Met)
		total += chapter.total()
	}
	return met, total
}
