package capture

import (
	"net/url"
	"strconv"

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

// Tell describes a move that has just been made. Each creature is a chapter.
func Tell(p views.Page, move capture.Move, after *capture.Hunt) views.Beat {
	chapter, outcome := after.Summary().Done, "free"
	if struck, _ := game.Find[capture.Struck](after.Log().Last()); struck.Captured {
		chapter, outcome = chapter-1, "captured"
	} else if _, fled := game.Find[capture.Fled](after.Log().Last()); fled {
		chapter, outcome = chapter-1, "fled"
	}
	return views.Beat{
		Chapter: chapter, Title: p.T("capture.chapter", text.N(chapter+1)),
		Choice: moveName(p, move), Outcome: p.T("capture.outcome." + outcome),
	}
}

// Ballot offers the weapons that the player can afford, and always at least one.
func Ballot(p views.Page, h *capture.Hunt) (options []views.Option) {
	moves := []capture.Move{{Kind: capture.Web}, {Kind: capture.Bubble}}
	for i, energy := range quickRays {
		if i == 0 {
			energy = min(energy, h.Player().Energy())
		}
		moves = append(moves, capture.Ray(energy))
	}
	for _, move := range moves {
		if h.Player().CanAfford(move) {
			energy := strconv.Itoa(move.Energy)
			options = append(options, views.Option{
				ID: string(move.Kind) + energy, Label: moveName(p, move), Detail: p.T("capture.costs", text.N(h.Player().Cost(move))),
				Fields: url.Values{"move": {string(move.Kind)}, "energy": {energy}},
			})
		}
	}
	return options
}
