package night

// torch burns the target by the die.
type torch struct{ aimed }

func (torch) Use(f *Fight, u Use) { f.burn(u.Target, u.Face+u.Power) }

// oilFlask burns the target a little, and repeats the burn that it already has,
// up to the die. Without that limit, fire would grow exponentially.
type oilFlask struct{ aimed }

func (oilFlask) Use(f *Fight, u Use) { f.burn(u.Target, u.Power+min(u.Target.Burn, u.Face)) }

// poker deals the die, and the target's burn.
type poker struct{ aimed }

func (poker) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(u.Face+u.Power+u.Target.Burn)) }

// firewall blocks the die, and burns every foe.
type firewall struct{ unaimed }

func (firewall) Use(f *Fight, u Use) {
	f.block(u.Face)
	for foe := range f.standing() {
		f.burn(foe, u.Power)
	}
}
