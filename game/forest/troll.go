package forest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Troll regenerates each turn, until a spell burns it.
const Troll Kind = "troll"

const (
	trollHealth   = 48
	trollGold     = 30
	trollRegrowth = 3 // the health that it regains each turn
)

var (
	trollClaw = Range{Min: 3, Max: 17}
	trollSlam = Range{Min: 10, Max: 30}
)

var (
	claw = Intent{Deed: "claw", Threat: Light}
	roar = Intent{Deed: "roar", Threat: Harmless}
	slam = Intent{Deed: "slam", Threat: Fierce}
)

func trollStats() Stats {
	return Stats{
		Kind: Troll, Health: trollHealth, Gold: trollGold, Knack: trollRegrowth,
		Light: trollClaw, Fierce: trollSlam,
		Suffers: map[Source]int{BattleAxe: weakness, Spear: resistance, LongSword: resistance},
	}
}

type troll struct {
	base
	burned bool
}

func newTroll(stats Stats, _ []Weapon, _ *dice.Stream) Enemy {
	return &troll{base: newBase(stats, claw)}
}

// Fight regenerates first, then claws, or roars before a slam.
func (t *troll) Fight(turn *Turn) int {
	t.regenerate(turn)
	damage := t.attack(turn.Dice)
	if t.intent == roar {
		t.intent = slam
	} else {
		t.intent = dice.Pick(turn.Dice, []Intent{claw, claw, roar})
	}
	return damage
}

func (t *troll) regenerate(turn *Turn) {
	switch {
	case t.burned:
	case turn.Suffered.Source == Magic:
		t.burned = true
		turn.Record(t, "burned", 0)
	case t.Health() < t.MaxHealth():
		turn.Record(t, "regrew", t.Heal(t.stats.Knack))
	}
}

func (t *troll) String() string {
	if t.burned {
		return t.describe("Troll") + ": burned, no longer regenerates"
	}
	return fmt.Sprintf("%s: regenerates %d health a turn", t.describe("Troll"), t.stats.Knack)
}
