package forest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Ogre is the Oracle Ogre: slow and huge. He winds up a crushing blow, and
// charges a licence fee in gold.
const Ogre Kind = "ogre"

const (
	ogreHealth = 62
	ogreGold   = 50
	ogreFee    = 15
)

var (
	ogreStomp = Range{Min: 5, Max: 19}
	ogreCrush = Range{Min: 14, Max: 42}
)

var (
	stomp     = Intent{Deed: "stomp", Threat: Light}
	chargeFee = Intent{Deed: "fee", Threat: Harmless}
	windUp    = Intent{Deed: "windup", Threat: Harmless}
	crush     = Intent{Deed: "crush", Threat: Fierce}
)

func ogreStats() Stats {
	return Stats{
		Kind: Ogre, Health: ogreHealth, Gold: ogreGold, Knack: ogreFee,
		Light: ogreStomp, Fierce: ogreCrush,
		Suffers: map[Source]int{Spear: weakness, Warhammer: resistance},
	}
}

type ogre struct{ base }

func newOgre(stats Stats, _ []Weapon, _ *dice.Stream) Enemy {
	return &ogre{base: newBase(stats, stomp)}
}

// Fight goes from a stomp or a fee to winding up, and from there to a crush.
func (o *ogre) Fight(turn *Turn) int {
	damage := o.attack(turn.Dice)
	switch o.intent {
	case windUp:
		o.intent = crush
	case crush:
		o.intent = dice.Pick(turn.Dice, []Intent{stomp, chargeFee})
	case chargeFee:
		turn.Record(o, "fee", turn.Knight.Pay(o.stats.Knack))
		o.intent = windUp
	default:
		o.intent = dice.Pick(turn.Dice, []Intent{windUp, windUp, chargeFee})
	}
	return damage
}

func (o *ogre) String() string {
	return fmt.Sprintf("%s: winds up a crushing blow, charges %d gold", o.describe("Oracle Ogre"), o.stats.Knack)
}
