package bots

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/night"
)

// playouts is how many nights the planner imagines in each round of a decision.
// After a round, it gives up the worse half of the moves.
const playouts = 16

// planner decides by imagining the rest of the night after each move.
type planner struct {
	// dreamer plays the imagined nights, quickly and without whims.
	dreamer Bot
}

func newPlanner() *planner {
	return &planner{dreamer: Bot{Fight: newSearch(narrowBeam).bestTurn, Route: safest, Gear: modestGear}}
}

// route lights the lantern at the first doubtful forks after the opening, and
// then chooses.
func (p *planner) route(n *night.Night, rolls *dice.Stream) night.Move {
	light := night.Move{Action: night.Light}
	unsure := slices.DeleteFunc(n.Paths(), func(path night.Path) bool { return path.Sound == night.Roaring })
	if n.Check(light) == nil && n.Minute() >= night.Dawn/4 && len(unsure) > 1 {
		return light
	}
	return p.choose(n, rolls)
}

// choose returns the move after which the imagined nights went best. All moves
// are tried on the same dice, so that luck favours none of them.
func (p *planner) choose(n *night.Night, rolls *dice.Stream) night.Move {
	moves := slices.DeleteFunc(n.Moves(), func(m night.Move) bool { return m.Action == night.Light })
	worth := map[night.Move]int{}
	for len(moves) > 1 {
		for range max(2, playouts/len(moves)) {
			seed := dice.SeedFrom("dream " + strconv.Itoa(rolls.Below(1<<30)))
			for _, move := range moves {
				worth[move] += p.playOut(n.Imagine(seed), move, rolls)
			}
		}
		slices.SortStableFunc(moves, func(a, b night.Move) int { return cmp.Compare(worth[b], worth[a]) })
		moves = moves[:(len(moves)+1)/2]
	}
	return moves[0]
}

// playOut plays an imagined night to its end, and returns by how much health it
// was won or, as a negative number, roughly by how much it was lost.
func (p *planner) playOut(dream *night.Night, first night.Move, rolls *dice.Stream) int {
	for moves := []night.Move{first}; ; moves = p.dreamer.decide(dream, rolls) {
		for _, move := range moves {
			if err := dream.Apply(move); err != nil {
				panic(err) // the dreamer picks only among legal moves
			}
		}
		if dream.Phase() == night.Over {
			break
		}
	}
	summary := dream.Summary()
	if summary.Status == game.Won {
		return dream.Knight().Health + 5
	}
	short := 8 * (summary.Total - 1 - summary.Done)
	for _, foe := range dream.Fight().Foes {
		short += foe.Health / 2
	}
	return -short
}

// modestGear takes what is plainly good, and never trades one piece for another.
func modestGear(n *night.Night, _ *dice.Stream) night.Move {
	offers, knight := n.Offers(), n.Knight()
	appeal := func(move night.Move) int {
		offer := offers[move.Choice-1]
		worth := offer.Heals(knight) + offer.Gold/5
		switch {
		case offer.Improves:
			return worth + 10
		case move.Piece != "":
			return -1
		case offer.Charm.Kind != "":
			return worth + 12
		case offer.Piece.Kind() != "":
			return worth + 6
		}
		return worth
	}
	return slices.MaxFunc(n.Moves(), func(a, b night.Move) int { return cmp.Compare(appeal(a), appeal(b)) })
}
