package capture

import (
	"slices"
	"strconv"

	"github.com/menagerie-arcade/menagerie/game"
)

// QuickRays returns the amounts of energy that are offered for a freeze ray
// without typing one, unless the settings list others.
func QuickRays() []int { return []int{2, 6, 12, 20} }

// OfferedRays returns the amounts of energy that a run with these settings offers
// for a freeze ray, the smallest first.
func (s Settings) OfferedRays() []int {
	if len(s.Rays) == 0 {
		return QuickRays()
	}
	return slices.Clone(s.Rays)
}

// Ballot returns the weapons that the player can afford. The weakest ray shrinks
// to the energy that is left, so there is always at least one.
func Ballot(h *Hunt) (ballot []game.Choice[Move]) {
	rays := h.Settings().OfferedRays()
	rays[0] = min(rays[0], h.Player().Energy())
	moves := []Move{{Kind: Web}, {Kind: Bubble}}
	for _, energy := range rays {
		moves = append(moves, Ray(energy))
	}
	for _, move := range moves {
		if h.Player().CanAfford(move) {
			ballot = append(ballot, game.Choice[Move]{ID: string(move.Kind) + strconv.Itoa(move.Energy), Move: move})
		}
	}
	return ballot
}
