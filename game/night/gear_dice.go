package night

// pocket keeps the die for the next turn.
type pocket struct{ unaimed }

func (pocket) Use(f *Fight, u Use) {
	f.Next.Pocketed = u.Face
	record(f.log, Pocketed{Face: u.Face})
	f.block(u.Power)
}

// mirror gives the die back upside down, so that a 1 becomes a 6.
type mirror struct{ unaimed }

func (mirror) Use(f *Fight, u Use) {
	f.giveDie(Sides + 1 - u.Face)
	f.block(u.Power)
}

// wedge splits the die into two halves.
type wedge struct{ unaimed }

func (wedge) Use(f *Fight, u Use) {
	f.giveDie(half(u.Face))
	f.giveDie(max(1, u.Face/2))
	f.sharpen(u.Power)
}

// plusPlus gives the die back one higher.
type plusPlus struct{ unaimed }

func (plusPlus) Use(f *Fight, u Use) {
	f.giveDie(min(Sides, u.Face+1))
	f.sharpen(u.Power)
}
