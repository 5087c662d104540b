package night

// whetstone adds the die to the next blow, even in a later turn.
type whetstone struct{ unaimed }

func (whetstone) Use(f *Fight, u Use) { f.sharpen(u.Face + u.Power) }

// crossbow deals one great blow, and is fussy about its die.
type crossbow struct{ aimed }

func (crossbow) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(u.Power)) }

// echoMace deals the die, doubled if the die before it was the same.
type echoMace struct{ aimed }

func (echoMace) Use(f *Fight, u Use) {
	damage := u.Face + u.Power
	if u.Face == f.Previous {
		damage *= 2
	}
	f.strike(u.Target, u.blow(damage))
}

// doubleEdge costs the knight 1 health, and then deals twice the die.
type doubleEdge struct{ aimed }

func (doubleEdge) Use(f *Fight, u Use) {
	f.hurtKnight(1, 0, Cause{Piece: u.Piece})
	f.strike(u.Target, u.blow(2*u.Face+u.Power))
}

// fang deals the die, and heals the knight if it kills.
type fang struct{ aimed }

func (fang) Use(f *Fight, u Use) {
	if f.strike(u.Target, u.blow(u.Face)) {
		f.heal(u.Power, Cause{Piece: u.Piece})
	}
}

// semicolon cuts the target's attack short.
type semicolon struct{ aimed }

func (semicolon) Use(f *Fight, u Use) { f.weaken(u.Target, u.Power) }
