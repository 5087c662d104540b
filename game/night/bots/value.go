package bots

import "github.com/menagerie-arcade/menagerie/game/night"

// What things are worth, where one point of an enemy's health is worth 10.
const (
	damageWorth = 10
	edgeWorth   = 8
	healthWorth = 17
	goldWorth   = 3
	hitWorth    = 18 // for each point of attack that a standing foe has
	dieWorth    = 20 // for a die of the next turn, besides its pips
	pipWorth    = 6
	winWorth    = 60
	deathWorth  = -100_000
)

// value judges a fight whose turn is over.
func value(f *night.Fight) int {
	worth := f.Knight.Health*healthWorth + f.Knight.Gold*goldWorth
	if f.Won() {
		return worth + winWorth
	}
	if f.Lost() {
		worth += deathWorth
	}
	for i := range f.Foes {
		if foe := &f.Foes[i]; foe.Alive() {
			worth -= menace(foe)
		}
	}
	if f.Next.Pocketed > 0 {
		worth += dieWorth + f.Next.Pocketed*pipWorth
	}
	return worth + f.Edge*edgeWorth + f.Next.Block*healthWorth/2 - f.Next.Stolen*2*dieWorth
}

// menace is what a standing foe will still cost. Burn counts for what it will
// deal in the next two turns, and a wounded foe for less, which makes a bot
// finish one before it starts on another.
func menace(foe *night.Foe) int {
	left := max(0, foe.Health-(2*foe.Burn-min(foe.Burn, 1))*9/10)
	return left*damageWorth + foe.Hit*hitWorth*(foe.MaxHealth+left)/(2*foe.MaxHealth) + dieWorth
}

// glance judges a fight in the middle of a turn by what the page shows: the
// attacks to come, the block against them, and the marks that wait.
func glance(f *night.Fight) int {
	worth := value(f)
	if f.TurnOver() {
		return worth
	}
	attack, spells := 0, 0
	for i := range f.Foes {
		foe := &f.Foes[i]
		if foe.Health <= foe.Burn {
			continue
		}
		if damage := foe.Attack() * foe.Intent.Hits; foe.Intent.Deed == night.Spell {
			spells += damage
		} else {
			attack += damage
		}
		worth += (foe.Mark + foe.Burn*2/3 + f.Thorns*foe.Intent.Hits - foe.Guard/2) * damageWorth
	}
	return worth - (spells+max(0, attack-f.Block))*healthWorth
}

// promise adds to a glance what the unspent dice may yet do.
func promise(f *night.Fight) int {
	worth := glance(f)
	for _, die := range f.Dice {
		if die.Face > 0 {
			worth += dieWorth + die.Face*damageWorth
		}
	}
	return worth
}
