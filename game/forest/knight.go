package forest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Knight is the player's hero.
type Knight struct {
	Vitals
	gear            Gear
	weapon          Weapon
	edge            int // extra damage, from sharpening
	spells, potions int
	gold            int
	poised          bool // a guarded attack has opened the way for a counter
}

// NewKnight returns an unhurt knight with a full pack.
func NewKnight(gear Gear, weapon Weapon) *Knight {
	return &Knight{Vitals: NewVitals(gear.Health), gear: gear, weapon: weapon, spells: gear.Spells, potions: gear.Potions}
}

// Weapon returns the weapon in hand, before any sharpening.
func (k *Knight) Weapon() Weapon { return k.weapon }

// Wields makes the knight [Armed].
func (k *Knight) Wields() Source { return k.weapon.Kind }

// Spells returns how many spells are left.
func (k *Knight) Spells() int { return k.spells }

// Potions returns how many potions are left.
func (k *Knight) Potions() int { return k.potions }

// Gold returns the gold in the knight's purse.
func (k *Knight) Gold() int { return k.gold }

// Poised reports whether the knight's next blow is a counter, which is stronger.
func (k *Knight) Poised() bool { return k.poised }

// Pay takes up to amount gold from the purse, and returns how much it took.
func (k *Knight) Pay(amount int) int {
	paid := min(max(amount, 0), k.gold)
	k.gold -= paid
	return paid
}

// Can refuses an action that the knight lacks the means for, or that is not
// one of a fight's.
func (k *Knight) Can(action Action) error {
	switch {
	case action == Spell && k.spells == 0:
		return ErrNoSpells
	case action == Potion && k.potions == 0:
		return ErrNoPotions
	case action == Potion && k.Health() == k.MaxHealth():
		return ErrUnhurt
	case action == TakeBoon:
		return ErrNoBoonNow
	}
	return nil
}

// Blows returns the weakest and the strongest blow that a strike, a heavy blow
// or a spell could be right now.
func (k *Knight) Blows(action Action) (weakest, strongest Blow) {
	damage := k.damage(action)
	return k.blow(action, damage.Min), k.blow(action, damage.Max)
}

// attack rolls the blow of a strike, a heavy blow or a spell.
func (k *Knight) attack(action Action, rolls *dice.Stream) Blow {
	if action == Spell {
		k.spells--
	}
	blow := k.blow(action, k.damage(action).roll(rolls))
	k.poised = false
	return blow
}

func (k *Knight) damage(action Action) Range {
	if action == Spell {
		return k.gear.Spell
	}
	return k.weapon.Damage
}

func (k *Knight) blow(action Action, roll int) Blow {
	blow := Blow{Source: k.weapon.Kind, Heavy: action == Heavy, Damage: roll + k.edge}
	if action == Spell {
		blow = Blow{Source: Magic, Damage: roll}
	}
	if blow.Heavy {
		blow.Damage = percent(blow.Damage, k.weapon.Heavy)
	}
	if k.poised {
		blow.Damage = percent(blow.Damage, k.gear.Counter)
	}
	return blow
}

// drink uses a potion, and returns the health that it restored.
func (k *Knight) drink() int {
	k.potions--
	return k.Heal(k.gear.Potion)
}

// brace returns how much of an attack reaches a knight who chose the action.
// A guard always lets 1 through, so no fight can stall behind one.
func (k *Knight) brace(action Action, damage int) int {
	switch {
	case damage == 0:
		return 0
	case action == Guard:
		return max(percent(damage, 100-k.weapon.Block), 1)
	case action == Heavy:
		return percent(damage, k.gear.Exposure)
	}
	return damage
}

// String describes the knight for tests and debugging.
func (k *Knight) String() string {
	return fmt.Sprintf("Knight (%d/%d health): %s +%d, %d spells, %d potions, %d gold",
		k.Health(), k.MaxHealth(), k.weapon.Kind, k.edge, k.spells, k.potions, k.gold)
}
