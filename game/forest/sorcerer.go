package forest

import "github.com/menagerie-arcade/menagerie/game/dice"

// Sorcerer resists magic and casts it on most turns, but is frail against steel.
const Sorcerer Kind = "sorcerer"

const (
	sorcererHealth  = 48
	sorcererGold    = 35
	sorcererWard    = 25  // the percentage of a spell's damage that he suffers
	sorcererFrailty = 125 // the percentage of a weapon's damage that he suffers
)

var (
	sorcererBolt  = Range{Min: 4, Max: 20}
	sorcererStorm = Range{Min: 12, Max: 34}
)

var (
	bolt  = Intent{Deed: "bolt", Threat: Light}
	chant = Intent{Deed: "chant", Threat: Harmless}
	storm = Intent{Deed: "storm", Threat: Fierce}
)

func sorcererStats() Stats {
	return Stats{
		Kind: Sorcerer, Health: sorcererHealth, Gold: sorcererGold,
		Light: sorcererBolt, Fierce: sorcererStorm,
		Suffers: map[Source]int{
			Magic:     sorcererWard,
			BattleAxe: sorcererFrailty, Warhammer: sorcererFrailty, Spear: sorcererFrailty,
			LongSword: weakness,
		},
	}
}

type sorcerer struct{ base }

func newSorcerer(stats Stats, _ []Weapon, _ *dice.Stream) Enemy {
	return &sorcerer{base: newBase(stats, bolt)}
}

// Fight casts bolts, and now and then stops to chant up a storm.
func (s *sorcerer) Fight(turn *Turn) int {
	damage := s.attack(turn.Dice)
	if s.intent == chant {
		s.intent = storm
	} else {
		s.intent = dice.Pick(turn.Dice, []Intent{bolt, bolt, bolt, chant})
	}
	return damage
}

func (s *sorcerer) String() string {
	return s.describe("Sorcerer") + ": casts and resists magic, frail against steel"
}
