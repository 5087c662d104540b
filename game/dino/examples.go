package dino

import "slices"

// Example names a ready-made park. Each stops just before the turn that makes
// its point.
type Example string

// The ready-made parks.
const (
	// Worked is the worked example of the rules, up to its fifth turn.
	Worked Example = "worked"
	// ChangeFirst queues a weight change before a fight, so that it counts.
	ChangeFirst Example = "change-first"
	// FightFirst queues the same two the other way round.
	FightFirst Example = "fight-first"
	// Orphan has a baby lose both parents in the turn in which it would grow up.
	Orphan Example = "orphan"
)

// Examples returns the ready-made parks.
func Examples() []Example { return []Example{Worked, ChangeFirst, FightFirst, Orphan} }

// Moves returns the moves that build the example in an empty sandbox.
func (e Example) Moves() []Move {
	family := []Move{
		Add("Ada", 500, Female, Ankylosaurus), Add("Bob", 500, Male, Ankylosaurus), Turn(),
		Breed("Pip", "Bob", "Ada"), Turn(), Turn(),
	}
	rivals := []Move{Add("Abe", 1000, Male, Triceratops), Add("Bob", 800, Male, Triceratops), Turn()}
	switch e {
	case Worked:
		return append(family, Turn(), Reweigh("Pip", 100))
	case ChangeFirst:
		return append(rivals, Reweigh("Bob", 400), Fight("Abe", "Bob"))
	case FightFirst:
		return append(rivals, Fight("Abe", "Bob"), Reweigh("Bob", 400))
	case Orphan:
		bullies := []Move{Add("Fang", 1500, Female, Allosaurus), Add("Gus", 1200, Male, Spinosaurus)}
		return slices.Concat(bullies, family, []Move{Fight("Fang", "Ada"), Fight("Gus", "Bob")})
	}
	return nil
}
