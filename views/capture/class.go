package capture

import (
	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

func moveName(p views.Page, move capture.Move) string {
	if move.Kind == capture.Freeze {
		return p.T("capture.ray_of", text.N(move.Energy))
	}
	return p.T("capture.weapon." + string(move.Kind))
}

// Describe describes a move that has just been made. Each creature is a chapter.
func Describe(p views.Page, move capture.Move, after *capture.Hunt) views.MoveNote {
	chapter, outcome := after.Summary().Done, "free"
	if struck, _ := game.Find[capture.Struck](after.Log().Last()); struck.Captured {
		chapter, outcome = chapter-1, "captured"
	} else if _, fled := game.Find[capture.Fled](after.Log().Last()); fled {
		chapter, outcome = chapter-1, "fled"
	}
	return views.MoveNote{
		Chapter: chapter, Title: p.T("capture.chapter", text.N(chapter+1)),
		Choice: moveName(p, move), Outcome: p.T("capture.outcome." + outcome),
	}
}

// Option puts a move on a ballot into words.
func Option(p views.Page, h *capture.Hunt, move capture.Move) (label, detail string) {
	return moveName(p, move), p.T("capture.costs", text.N(h.Player().Cost(move))) + " · " + chance(p, h, move)
}
