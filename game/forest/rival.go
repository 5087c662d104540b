package forest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// RivalKnight carries a random weapon from the player's own rack. He raises a
// shield, then ripostes.
const RivalKnight Kind = "rival"

const (
	rivalHealth = 40
	rivalGold   = 30
	rivalShield = 25 // the percentage of a weapon's damage that passes his shield
)

// His attacks are rolls of his weapon, plus these.
var (
	rivalSwingBonus   = Range{Min: 0, Max: 2}
	rivalRiposteBonus = Range{Min: 4, Max: 14}
)

var (
	swing       = Intent{Deed: "swing", Threat: Light}
	raiseShield = Intent{Deed: "shield", Threat: Harmless}
	riposte     = Intent{Deed: "riposte", Threat: Fierce}
)

func rivalStats() Stats {
	return Stats{
		Kind: RivalKnight, Health: rivalHealth, Gold: rivalGold, Knack: rivalShield,
		Light: rivalSwingBonus, Fierce: rivalRiposteBonus,
		Suffers: map[Source]int{Warhammer: weakness, Spear: resistance},
	}
}

type rival struct {
	base
	weapon Weapon
}

func newRival(stats Stats, rack []Weapon, rolls *dice.Stream) Enemy {
	return &rival{base: newBase(stats, swing), weapon: dice.Pick(rolls, rack)}
}

// Fight swings until he raises his shield, and always ripostes after that.
func (r *rival) Fight(turn *Turn) int {
	if r.intent == raiseShield {
		r.intent = riposte
		return 0
	}
	damage := r.weapon.Damage.roll(turn.Dice) + r.attack(turn.Dice)
	r.intent = dice.Pick(turn.Dice, []Intent{swing, raiseShield})
	return damage
}

// Resist lets little steel past a raised shield. Spells go round it.
func (r *rival) Resist(blow Blow) int {
	damage := r.base.Resist(blow)
	if r.intent == raiseShield && blow.Source != Magic {
		return percent(damage, r.stats.Knack)
	}
	return damage
}

// Wields makes him [Armed].
func (r *rival) Wields() Source { return r.weapon.Kind }

func (r *rival) String() string {
	return fmt.Sprintf("%s: carries a %s, shields and ripostes", r.describe("Rival Knight"), r.weapon.Kind)
}
