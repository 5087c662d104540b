package dino

import (
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/views"
)

// Tale tells which of a season's goals were met, but not what they were.
func Tale(_ views.Page, g *dino.Game) (marks string) {
	for _, goal := range g.Season().Goals() {
		if goal.Met() {
			marks += "⭐"
		} else {
			marks += views.MarkUnreached
		}
	}
	return marks
}
