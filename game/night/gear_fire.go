package night

// torch burns the target by the die.
type torch struct{ aimed }

func (torch) Use(f *Fight, u Use) { f.burn(u.Target, u.Face+u.Power) }

// oilFlask adds a little to the target's burn, and then doubles it.
type oilFlask struct{ aimed }

func (oilFlask) Use(f *Fight, u Use) { f.burn(u.Target, u.Target.Burn+2*u.Power) }

// poker deals the die, and twice the target's burn.
type poker struct{ aimed }

func (poker) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(u.Face+u.Power+2*u.Target.Burn)) }

// firewall blocks the die, and burns every foe.
type firewall struct{ unaimed }

func (firewall) Use(f *Fight, u Use) {
	f.block(u.Face)
	for foe := range f.standing() {
		f.burn(foe, u.Power)
	}
}
