package coach

import (
	"cmp"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
)

// Review explains a hunt's change in energy. Its four parts add up to Net.
type Review struct {
	Net, Creatures int
	// Par is what the best play would expect of that many creatures.
	Par float64
	// Luck is how much better the clues and throws turned out than they promised.
	Luck float64
	// Choices is what the moves promised less than the best ones. It is never positive.
	Choices float64
	// CutShort is what a lack of energy, or the end of the run, left untaken.
	CutShort float64
	// Slips are the moves that were not the best, the dearest first.
	Slips []Slip
}

// Slip is a move that promised less than another.
type Slip struct {
	// Move counts the run's moves before it. Creature and Throw count from 1.
	Move, Creature, Throw int
	Made, Best            Prospect
}

// Loss returns how much energy the slip cost, on average.
func (s Slip) Loss() float64 { return s.Best.Gain - s.Made.Gain }

// Judge plays the moves on a new hunt, and weighs each by what was known then.
func Judge(h *capture.Hunt, moves []capture.Move) (Review, error) {
	settings := h.Settings()
	solver := For(settings)
	par := solver.Par(settings)
	var (
		r Review
		// hope is what the best play still expects of the creature at hand.
		hope float64
	)
	for n, move := range moves {
		if move.Kind == capture.Retire {
			break
		}
		met, energy := h.Encounter(), h.Player().Energy()
		k := solver.Know(met)
		if met.Throws == 0 {
			_, hope = solver.Best(k)
			r.Creatures++
			r.Par += par
			r.Luck += hope - par
		}
		if err := h.Apply(move); err != nil {
			return r, err
		}
		slip := Slip{Move: n, Creature: met.Number, Throw: met.Throws + 1, Made: solver.Weigh(k, move), Best: solver.Prospects(k, energy)[0]}
		if rounded(slip.Loss()) > 0 {
			r.Slips = append(r.Slips, slip)
		}
		r.Choices -= slip.Loss()
		r.CutShort += slip.Best.Gain - hope

		hope = 0
		if struck, _ := game.Find[capture.Struck](h.Log().Last()); !struck.Captured && k.Throws != 1 {
			_, hope = solver.Best(k.AfterMiss(settings.Nature, move))
		}
		r.Luck += float64(h.Player().Energy()-energy) + hope - slip.Made.Gain
	}
	r.Net, r.CutShort = h.Player().Energy()-settings.Energy, r.CutShort-hope
	slices.SortStableFunc(r.Slips, func(a, b Slip) int { return cmp.Compare(b.Loss(), a.Loss()) })
	return r, nil
}
