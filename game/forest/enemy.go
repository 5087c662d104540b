package forest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Enemy is anything that the knight can meet. Fights know nothing else about
// their opponent, so a new kind of enemy changes no line of them.
type Enemy interface {
	// Fight takes the enemy's turn: it carries out its intent, settles on the
	// next one, and returns the damage that it aims at the knight.
	Fight(turn *Turn) int
	// Intent is what the next call of Fight will do.
	Intent() Intent
	// Resist returns how much of a blow would get through. It changes nothing.
	Resist(blow Blow) int
	// TakeDamage lowers the enemy's health, and fails for a negative amount.
	TakeDamage(amount int) error
	Health() int
	MaxHealth() int
	// Gold is what the knight takes from the beaten enemy.
	Gold() int
	// Kind picks the enemy's picture and texts.
	Kind() Kind
	// String gives kind, health and traits, for tests and debugging.
	String() string
}

// Kind names a kind of enemy.
type Kind string

// Intent is an enemy's next move. The player hears it coming.
type Intent struct {
	// Deed names the move, among those of its kind of enemy.
	Deed   string
	Threat Threat
}

// Threat says how much an intent is going to hurt.
type Threat string

// The levels of threat.
const (
	Harmless Threat = "harmless"
	Light    Threat = "light"
	Fierce   Threat = "fierce"
)

// Blow is an attack by the knight, before the enemy resists it.
type Blow struct {
	Source Source
	Heavy  bool
	Damage int
}

// Stats are the numbers of one kind of enemy. They are settings.
type Stats struct {
	Kind   Kind `json:"kind"`
	Health int  `json:"health"`
	Gold   int  `json:"gold"`
	// Light and Fierce are the damage of attacks with those threats.
	Light  Range `json:"light"`
	Fierce Range `json:"fierce"`
	// Knack is the size of the kind's own trick, such as a fee or a snack.
	Knack int `json:"knack,omitempty"`
	// Suffers gives the percentage of damage that gets through from a source.
	// It is 100 for a source that is not listed.
	Suffers map[Source]int `json:"suffers,omitempty"`
}

// Range is an amount of damage to roll, both ends included.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func (r Range) roll(rolls *dice.Stream) int { return rolls.Between(r.Min, r.Max) }

// base is what all enemies have in common. It is Go's form of an abstract
// class: it lacks Fight and String, so it is not an Enemy by itself.
type base struct {
	Vitals
	stats  Stats
	intent Intent
}

func newBase(stats Stats, first Intent) base {
	return base{Vitals: NewVitals(stats.Health), stats: stats, intent: first}
}

func (b *base) Kind() Kind     { return b.stats.Kind }
func (b *base) Gold() int      { return b.stats.Gold }
func (b *base) Intent() Intent { return b.intent }

// Resist applies the kind's resistances. A kind with a defence of its own
// overrides it.
func (b *base) Resist(blow Blow) int {
	if share, listed := b.stats.Suffers[blow.Source]; listed {
		return percent(blow.Damage, share)
	}
	return blow.Damage
}

// attack rolls the damage that the current intent threatens.
func (b *base) attack(rolls *dice.Stream) int {
	switch b.intent.Threat {
	case Light:
		return b.stats.Light.roll(rolls)
	case Fierce:
		return b.stats.Fierce.roll(rolls)
	default:
		return 0
	}
}

// describe starts a kind's String.
func (b *base) describe(name string) string {
	return fmt.Sprintf("%s (%d/%d health)", name, b.Health(), b.MaxHealth())
}
