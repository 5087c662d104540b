package forest

import "github.com/menagerie-arcade/menagerie/game/dice"

// Leprechaun is the Linux Leprechaun: quick enough to dodge every heavy blow
// and to strike twice.
const Leprechaun Kind = "leprechaun"

const (
	leprechaunHealth = 42
	leprechaunGold   = 45
)

// The damage of each of his two strikes.
var (
	leprechaunJab    = Range{Min: 2, Max: 8}
	leprechaunFlurry = Range{Min: 5, Max: 12}
)

var (
	jabs   = Intent{Deed: "jabs", Threat: Light}
	flurry = Intent{Deed: "flurry", Threat: Fierce}
	jig    = Intent{Deed: "jig", Threat: Harmless}
)

func leprechaunStats() Stats {
	return Stats{
		Kind: Leprechaun, Health: leprechaunHealth, Gold: leprechaunGold,
		Light: leprechaunJab, Fierce: leprechaunFlurry,
		Suffers: map[Source]int{LongSword: weakness, BattleAxe: resistance},
	}
}

type leprechaun struct{ base }

func newLeprechaun(stats Stats, _ []Weapon, _ *dice.Stream) Enemy {
	return &leprechaun{base: newBase(stats, jabs)}
}

// Fight strikes twice, or dances a jig that leads into a flurry.
func (l *leprechaun) Fight(turn *Turn) int {
	if l.intent == jig {
		l.intent = flurry
		return 0
	}
	first, second := l.attack(turn.Dice), l.attack(turn.Dice)
	l.intent = dice.Pick(turn.Dice, []Intent{jabs, jabs, jig})
	return first + second
}

// Resist dodges a heavy blow altogether.
func (l *leprechaun) Resist(blow Blow) int {
	if blow.Heavy {
		return 0
	}
	return l.base.Resist(blow)
}

func (l *leprechaun) String() string {
	return l.describe("Linux Leprechaun") + ": dodges heavy blows, strikes twice"
}
