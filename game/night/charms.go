package night

// finally heals the knight after the killing blow, however the fight went.
type finally struct{ plainCharm }

func (finally) Won(f *Fight, self Trinket) {
	f.show(self)
	f.heal(self.Amount, Cause{Charm: self.Kind})
}

// garbageCollector turns each unused die into block.
type garbageCollector struct{ plainCharm }

func (garbageCollector) EndTurn(f *Fight, self Trinket) {
	for _, die := range f.Dice {
		if die.Face > 0 {
			f.show(self)
			f.block(min(die.Face, self.Amount))
		}
	}
}

// tryCatch catches one fatal error, and is then gone.
type tryCatch struct{ plainCharm }

func (tryCatch) Fall(f *Fight, self Trinket) {
	f.show(self)
	f.Knight.lose(self.Kind)
	f.heal(self.Amount, Cause{Charm: self.Kind})
}

// hotJava stokes every foe that burns, just before the fire bites.
type hotJava struct{ plainCharm }

func (hotJava) EndTurn(f *Fight, self Trinket) {
	for foe := range f.standing() {
		if foe.Burn > 0 {
			f.show(self)
			f.burn(foe, self.Amount)
		}
	}
}

// overflow spills what a killing blow had to spare onto the next target.
type overflow struct{ plainCharm }

func (overflow) Kill(f *Fight, self Trinket, excess int) {
	if next := f.foe(f.Target); next != nil {
		f.show(self)
		f.hurtFoe(next, excess+self.Amount, Cause{Charm: self.Kind})
	}
}

// autoboxing wraps the knight in a little block each turn.
type autoboxing struct{ plainCharm }

func (autoboxing) StartTurn(f *Fight, self Trinket) {
	f.show(self)
	f.block(self.Amount)
}

// offByOne gives edge for a die that is one higher than the one before.
type offByOne struct{ plainCharm }

func (offByOne) Place(f *Fight, self Trinket, face int) {
	if f.Previous > 0 && face == f.Previous+1 {
		f.show(self)
		f.sharpen(self.Amount)
	}
}

// equals gives block for a die that is the same as the one before.
type equals struct{ plainCharm }

func (equals) Place(f *Fight, self Trinket, face int) {
	if face == f.Previous {
		f.show(self)
		f.block(self.Amount)
	}
}

// threadPool has a die waiting when a fight starts.
type threadPool struct{ plainCharm }

func (threadPool) Roll(f *Fight, self Trinket) {
	if f.Turn == 1 {
		f.show(self)
		f.addDie(min(Sides, self.Amount))
	}
}

// reflection gives thorns each turn.
type reflection struct{ plainCharm }

func (reflection) StartTurn(f *Fight, self Trinket) {
	f.show(self)
	f.bristle(self.Amount)
}

// interest pays gold for each fight won.
type interest struct{ plainCharm }

func (interest) Won(f *Fight, self Trinket) {
	f.show(self)
	f.addGold(self.Amount, Cause{Charm: self.Kind})
}

// justInTime makes blows stronger once the fight has warmed up for two turns.
type justInTime struct{ plainCharm }

func (justInTime) Boost(f *Fight, self Trinket) int {
	if f.Turn <= 2 {
		return 0
	}
	f.show(self)
	return self.Amount
}

// recursion makes every blow stronger but the first of a turn, its base case.
type recursion struct{ plainCharm }

func (recursion) Boost(f *Fight, self Trinket) int {
	if f.Blows == 0 {
		return 0
	}
	f.show(self)
	return self.Amount
}

// callback gives a die for each foe that a blow fells.
type callback struct{ plainCharm }

func (callback) Kill(f *Fight, self Trinket, _ int) {
	if !f.decided() {
		f.show(self)
		f.giveDie(min(Sides, self.Amount))
	}
}
