package forest

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// blueprint is one line of the factory's table.
type blueprint struct {
	defaults func() Stats
	build    func(stats Stats, rack []Weapon, rolls *dice.Stream) Enemy
}

// blueprints is the factory's table. A new enemy needs one line here.
var blueprints = map[Kind]blueprint{
	RivalKnight: {rivalStats, newRival},
	Ogre:        {ogreStats, newOgre},
	Leprechaun:  {leprechaunStats, newLeprechaun},
	Shopper:     {shopperStats, newShopper},
	Sorcerer:    {sorcererStats, newSorcerer},
	Troll:       {trollStats, newTroll},
}

// RandomEnemy is the factory. It draws one of the given kinds, builds it, and
// returns it as an Enemy; one that needs a weapon takes it from the rack. It
// remembers nothing between calls. It fails if there are no kinds, no weapons,
// or the kind drawn is not in its table.
func RandomEnemy(kinds []Stats, rack []Weapon, rolls *dice.Stream) (Enemy, error) {
	if len(kinds) == 0 || len(rack) == 0 {
		return nil, game.Refusal{Code: game.ErrUnknownChoice, Field: "kinds"}
	}
	stats := dice.Pick(rolls, kinds)
	plan, known := blueprints[stats.Kind]
	if !known {
		return nil, game.Refusal{Code: game.ErrUnknownChoice, Field: "kinds"}
	}
	return plan.build(stats, rack, rolls), nil
}

// Variety says how the enemies of one journey differ.
type Variety string

// The varieties of journey.
const (
	Mixed   Variety = "mixed" // never the same kind twice running
	OneKind Variety = "one"   // the first enemy's kind all the way
)

// after returns the kinds that may follow the previous one.
func (v Variety) after(previous Kind, kinds []Stats) []Stats {
	return slices.DeleteFunc(slices.Clone(kinds), func(stats Stats) bool {
		if v == OneKind {
			return stats.Kind != previous
		}
		return stats.Kind == previous
	})
}
