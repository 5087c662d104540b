package capture

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Creature is the quarry. It alone knows its speed and strength, what a freeze
// ray does to them, and whether a weapon has captured it.
type Creature struct {
	speed, strength                 int
	originalSpeed, originalStrength int
	nature                          Nature
}

// NewCreature returns a creature of the given speed and strength, on which
// weapons act as nature says.
func NewCreature(speed, strength int, nature Nature) *Creature {
	return &Creature{
		speed: speed, strength: strength,
		originalSpeed: speed, originalStrength: strength,
		nature: nature,
	}
}

// RandomCreature returns a creature whose speed and strength are two
// independent rolls of the dice, each uniform over nature's range. It panics
// if that range is empty.
func RandomCreature(rolls *dice.Stream, nature Nature) *Creature {
	speed := rolls.Between(nature.MinTrait, nature.MaxTrait)
	strength := rolls.Between(nature.MinTrait, nature.MaxTrait)
	return NewCreature(speed, strength, nature)
}

// Hit uses the move's weapon on the creature, and reports whether that captured
// it. A move with no weapon captures nothing.
func (c *Creature) Hit(move Move) bool {
	switch move.Kind {
	case Web:
		return c.CaughtByWeb()
	case Bubble:
		return c.TrappedByBubble()
	case Freeze:
		return c.Freeze(move.Energy)
	default:
		return false
	}
}

// CaughtByWeb reports whether the creature is now slow enough for a web. It
// changes nothing.
func (c *Creature) CaughtByWeb() bool { return c.speed < c.nature.WebSpeed }

// TrappedByBubble reports whether the creature is now weak enough for a force
// bubble. It changes nothing.
func (c *Creature) TrappedByBubble() bool { return c.strength < c.nature.BubbleStrength }

// Freeze hits the creature with a ray of the given energy, which lowers both
// speed and strength by [Creature.Drain]. It reports whether either has fallen
// below 0, which captures the creature; exactly 0 does not.
func (c *Creature) Freeze(energy int) bool {
	drain := c.Drain(energy)
	c.speed -= drain
	c.strength -= drain
	return c.speed < 0 || c.strength < 0
}

// Drain returns what a ray of the given energy would take from speed and from
// strength: the energy divided by nature's divisor, rounded down. Negative
// energy drains nothing. It panics if the divisor is 0.
func (c *Creature) Drain(energy int) int { return max(energy, 0) / c.nature.RayDivisor }

// Reward returns the energy that capturing the creature is worth: its original
// speed plus its original strength.
func (c *Creature) Reward() int { return c.originalSpeed + c.originalStrength }

// Original returns the speed and strength that the creature had before any ray.
func (c *Creature) Original() (speed, strength int) { return c.originalSpeed, c.originalStrength }

// String describes the creature for tests and debugging, never for a player's
// messages.
func (c *Creature) String() string {
	return fmt.Sprintf("Creature{speed: %d of %d, strength: %d of %d}",
		c.speed, c.originalSpeed, c.strength, c.originalStrength)
}
