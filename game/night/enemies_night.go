package night

// These enemies come out only in the long night.

// bug comes in swarms, and fixing one makes the others worse.
type bug struct{ plainEnemy }

func (bug) Plan(_ *Fight, self *Foe) Intent { return hit(Attack, self.Hit+self.step%2) }
func (bug) Mourn(f *Fight, self *Foe)       { f.enrage(self, self.Knack) }

// nullGhost is not there for the first blow of each turn.
type nullGhost struct{ plainEnemy }

func (nullGhost) Plan(_ *Fight, self *Foe) Intent {
	if self.step%2 == 0 {
		return hit(Attack, self.Hit)
	}
	return hit(Spell, half(self.Hit))
}

func (nullGhost) Resist(self *Foe, blow Blow) int {
	if self.Blows == 0 {
		return 0
	}
	return blow.Damage
}

// spider crawls over the knight's gear, and webs a piece every other turn.
type spider struct{ plainEnemy }

func (spider) Plan(f *Fight, self *Foe) Intent {
	if self.step%2 == 1 {
		return flurry(half(self.Hit) + 1)
	}
	pieces := f.Knight.gear()
	intent := hit(Web, half(self.Hit))
	intent.Piece = pieces[self.step/2%len(pieces)].Kind()
	return intent
}

func (spider) Act(f *Fight, self *Foe) {
	if piece := f.Knight.piece(self.Intent.Piece); piece != nil {
		piece.snared = true
	}
}

// leak is harmless at first, and grows for as long as it is ignored.
type leak struct{ plainEnemy }

func (leak) Plan(_ *Fight, self *Foe) Intent {
	intent := hit(Grow, self.Hit)
	intent.Amount = self.Knack
	return intent
}

func (leak) Act(f *Fight, self *Foe) {
	self.MaxHealth += self.Knack
	f.healFoe(self, self.Knack)
	f.enrage(self, self.Knack)
}

// golem shrugs off part of every blow, and works in batches.
type golem struct{ plainEnemy }

func (golem) Plan(_ *Fight, self *Foe) Intent {
	if self.step%2 == 0 {
		return Intent{Deed: WindUp, Amount: 1}
	}
	return hit(Crush, 2*self.Hit)
}

func (golem) Resist(self *Foe, blow Blow) int { return max(0, blow.Damage-self.Knack) }

// bat dodges half of a blow from an odd die in one turn, from an even die in the next.
type bat struct{ plainEnemy }

func (bat) Plan(_ *Fight, self *Foe) Intent {
	intent := hit(Attack, self.Hit)
	intent.Faces = [...]Faces{oddFaces, evenFaces}[self.step%2]
	return intent
}

func (bat) Resist(self *Foe, blow Blow) int {
	if self.Intent.Faces.Has(blow.Face) {
		return blow.Damage / 2
	}
	return blow.Damage
}

// daemon works in the background: it guards the others, and mends them.
type daemon struct{ plainEnemy }

func (daemon) Plan(f *Fight, self *Foe) Intent {
	for other := range f.standing() {
		if other != self {
			f.guard(other, self.Knack)
		}
	}
	if self.step%2 == 1 && f.count() > 1 {
		return Intent{Deed: Mend, Amount: self.Knack}
	}
	return hit(Attack, self.Hit)
}

func (daemon) Act(f *Fight, self *Foe) {
	for other := range f.standing() {
		if other != self {
			f.healFoe(other, self.Intent.Amount)
		}
	}
}

// zombie gets up once, unless it is killed with no damage to spare.
type zombie struct{ plainEnemy }

func (zombie) Plan(_ *Fight, self *Foe) Intent { return hit(Attack, self.Hit+self.step%2) }

func (zombie) Fall(f *Fight, self *Foe, excess int) {
	if excess > 0 && !self.Risen {
		self.Risen = true
		f.healFoe(self, self.Knack)
	}
}

// toad counts down its turns and then bursts, which is also the end of it.
type toad struct{ plainEnemy }

func (toad) Plan(f *Fight, self *Foe) Intent {
	if wait := self.Knack + 1 - f.Turn; wait > 0 {
		return Intent{Deed: WindUp, Amount: wait}
	}
	return hit(Burst, self.Hit)
}

func (toad) Act(f *Fight, self *Foe) {
	if self.Intent.Deed == Burst {
		f.remove(self)
	}
}
