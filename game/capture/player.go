package capture

import "fmt"

// Player is the hunter. It alone knows how much energy is left, what each
// weapon costs, and whether a weapon is affordable. Its energy is never
// negative.
type Player struct {
	energy int
	costs  Costs
}

// NewPlayer returns a player who starts with the given energy and pays the given
// costs. Negative energy counts as none.
func NewPlayer(energy int, costs Costs) *Player {
	return &Player{energy: max(energy, 0), costs: costs}
}

// Energy returns how much energy the player has.
func (p *Player) Energy() int { return p.energy }

// HasEnergy reports whether the player has any energy left, and so whether the
// game goes on.
func (p *Player) HasEnergy() bool { return p.energy > 0 }

// Cost returns the energy that the move's weapon takes: a fixed price for a web
// or a bubble, and the move's own energy for a freeze ray. A move with no
// weapon, or a ray of less than nothing, costs 0.
func (p *Player) Cost(move Move) int {
	switch move.Kind {
	case Web:
		return p.costs.Web
	case Bubble:
		return p.costs.Bubble
	case Freeze:
		return max(move.Energy, 0)
	default:
		return 0
	}
}

// CanAfford reports whether the player has the energy for the move's weapon.
// Spending all of it is allowed.
func (p *Player) CanAfford(move Move) bool { return p.Cost(move) <= p.energy }

// Pay takes the cost of the move's weapon from the player's energy and returns
// true. It fails when the player cannot afford the weapon: it then returns
// false and changes nothing.
func (p *Player) Pay(move Move) bool {
	if !p.CanAfford(move) {
		return false
	}
	p.energy -= p.Cost(move)
	return true
}

// Gain adds a reward to the player's energy and returns the new total. A
// negative reward counts as none.
func (p *Player) Gain(reward int) int {
	p.energy += max(reward, 0)
	return p.energy
}

// String describes the player for tests and debugging, never for a player's
// messages.
func (p *Player) String() string { return fmt.Sprintf("Player{energy: %d}", p.energy) }
