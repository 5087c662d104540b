package night

// The weapons that a knight may set out with. He keeps his all night.
const (
	LongSword GearKind = "long-sword"
	BattleAxe GearKind = "battle-axe"
	Spear     GearKind = "spear"
	Warhammer GearKind = "warhammer"
)

// Weapons returns the starting weapons, in the order of the rack.
func Weapons() []GearKind { return []GearKind{LongSword, BattleAxe, Spear, Warhammer} }

// longSword deals the die, and parries with half of an even one.
type longSword struct{ aimed }

func (longSword) Use(f *Fight, u Use) {
	f.strike(u.Target, u.blow(u.Face+u.Power))
	if evenFaces.Has(u.Face) {
		f.block(u.Face / 2)
	}
}

// battleAxe deals the die to the target, and half of it to every other foe.
type battleAxe struct{ aimed }

func (battleAxe) Use(f *Fight, u Use) {
	f.strike(u.Target, u.blow(u.Face+u.Power))
	for foe := range f.standing() {
		if foe != u.Target {
			f.strike(foe, u.blow(half(u.Face)))
		}
	}
}

// spear passes any guard, and deals half the die more when it opens the turn.
type spear struct{ aimed }

func (spear) Use(f *Fight, u Use) {
	blow := u.blow(u.Face + u.Power)
	blow.Pierces = true
	if f.Previous == 0 {
		blow.Damage += half(u.Face)
	}
	f.strike(u.Target, blow)
}

// warhammer deals the die, and takes half of it off the target's attack.
type warhammer struct{ aimed }

func (warhammer) Use(f *Fight, u Use) {
	f.strike(u.Target, u.blow(u.Face+u.Power))
	f.weaken(u.Target, u.Face/2)
}
