package night

// dagger deals the die.
type dagger struct{ aimed }

func (dagger) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(u.Face+u.Power)) }

// twinKnives deal the die twice.
type twinKnives struct{ aimed }

func (twinKnives) Use(f *Fight, u Use) {
	for range 2 {
		f.strike(u.Target, u.blow(u.Face+u.Power))
	}
}

// flail deals three small blows, whatever the die.
type flail struct{ aimed }

func (flail) Use(f *Fight, u Use) {
	for range 3 {
		f.strike(u.Target, u.blow(u.Power))
	}
}

// breakpoint makes every blow on the target deal more this turn, starting with
// a pinprick of its own.
type breakpoint struct{ aimed }

func (breakpoint) Use(f *Fight, u Use) {
	f.mark(u.Target, u.Power)
	f.strike(u.Target, u.blow(0))
}

// rapier deals the die, and more for each blow that came before it this turn.
type rapier struct{ aimed }

func (rapier) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(u.Face+u.Power*f.Blows)) }

// sling deals the die to every foe.
type sling struct{ unaimed }

func (sling) Use(f *Fight, u Use) {
	for foe := range f.standing() {
		f.strike(foe, u.blow(u.Face+u.Power))
	}
}

// boomerang deals a small blow, and the die comes back one lower.
type boomerang struct{ aimed }

func (boomerang) Use(f *Fight, u Use) {
	f.strike(u.Target, u.blow(u.Power))
	f.giveDie(max(1, u.Face-1))
}
