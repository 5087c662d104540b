package forest

import (
	"cmp"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Boon is a gift that the knight may take after a win.
type Boon string

// The boons.
const (
	Heal    Boon = "heal"
	Sharpen Boon = "sharpen"
	Refill  Boon = "refill"
	Swap    Boon = "swap"
)

// Boons are the settings for boons.
type Boons struct {
	// After a win, Offered boons are drawn from the Pool.
	Pool    []Boon `json:"pool"`
	Offered int    `json:"offered"`
	// Vigour is what Heal adds to the maximum health, before it restores all of it.
	Vigour int `json:"vigour"`
	// Edge is the damage that Sharpen adds to every blow, with any weapon.
	Edge int `json:"edge"`
	// Refill is how many spells, and how many potions, Refill adds.
	Refill int `json:"refill"`
	// SwapEdge is the damage that Swap adds to every blow, as Sharpen does. The
	// next enemy is unknown, so another weapon alone is no gain.
	SwapEdge int `json:"swapEdge,omitempty"`
}

// Offer is what the knight may choose from after a win.
type Offer struct {
	Boons []Boon
	// Weapon is the one that Swap would give.
	Weapon Weapon
}

func (b Boons) check() error {
	known := func(boon Boon) error { return game.OneOf("pool", boon, Heal, Sharpen, Refill, Swap) }
	return cmp.Or(
		checkList("pool", b.Pool, known, func(boon Boon) Boon { return boon }),
		game.InRange("offered", b.Offered, 1, len(b.Pool)),
		game.InRange("vigour", b.Vigour, 0, amountLimit),
		game.InRange("edge", b.Edge, 0, amountLimit),
		game.InRange("refill", b.Refill, 0, countLimit),
		game.InRange("swapEdge", b.SwapEdge, 0, amountLimit),
	)
}

// offer draws the boons, kept in the pool's order, and a weapon other than the
// one in hand.
func (b Boons) offer(rack []Weapon, inHand Weapon, rolls *dice.Stream) Offer {
	drawn := dice.Shuffled(rolls, b.Pool)[:b.Offered]
	others := slices.DeleteFunc(slices.Clone(rack), func(w Weapon) bool { return w == inHand })
	return Offer{
		Boons:  slices.DeleteFunc(slices.Clone(b.Pool), func(boon Boon) bool { return !slices.Contains(drawn, boon) }),
		Weapon: dice.Pick(rolls, others),
	}
}

// grant gives the knight a boon from the offer, and returns its size.
func (b Boons) grant(boon Boon, offer Offer, knight *Knight) (amount int) {
	switch boon {
	case Heal:
		knight.Vitals = NewVitals(knight.MaxHealth() + b.Vigour)
		return b.Vigour
	case Sharpen:
		knight.edge += b.Edge
		return b.Edge
	case Refill:
		knight.spells += b.Refill
		knight.potions += b.Refill
		return b.Refill
	case Swap:
		knight.weapon = offer.Weapon
		knight.edge += b.SwapEdge
		return b.SwapEdge
	}
	return 0
}
