package night

// These six enemies come from JavaBean Forest.

// rival jabs from behind his guard, then lunges with it down.
type rival struct{ plainEnemy }

func (rival) Plan(f *Fight, self *Foe) Intent {
	if self.step%2 == 1 {
		return hit(Crush, 2*self.Hit)
	}
	f.guard(self, self.Knack)
	return hit(Attack, self.Hit)
}

// ogre is the Oracle Ogre. He licenses the knight's best piece and charges for
// each use, between crushing blows.
type ogre struct{ plainEnemy }

func (ogre) Plan(f *Fight, self *Foe) Intent {
	switch {
	case self.Licensed == "":
		intent := hit(License, self.Hit)
		intent.Piece = bestPiece(f.Knight.gear())
		return intent
	case self.Intent.Deed == WindUp:
		return hit(Crush, 3*self.Hit)
	}
	return Intent{Deed: WindUp, Amount: 1}
}

func (ogre) Act(_ *Fight, self *Foe) {
	if self.Intent.Deed == License {
		self.Licensed = self.Intent.Piece
	}
}

func (ogre) Toll(self *Foe, piece GearKind, _ int) Toll {
	if piece == self.Licensed {
		return Toll{Gold: self.Knack}
	}
	return Toll{}
}

// bestPiece returns the first improved piece or, failing that, the weapon.
func bestPiece(pieces []Piece) GearKind {
	for _, piece := range pieces {
		if piece.Improved {
			return piece.Kind()
		}
	}
	return pieces[0].Kind()
}

// leprechaun is the Linux Leprechaun. Every other turn he forks, and the copy
// takes half of his health but hits just as hard.
type leprechaun struct{ plainEnemy }

func (leprechaun) Plan(f *Fight, self *Foe) Intent {
	if self.step%2 == 0 && f.count() < MaxFoes && self.Health > 1 {
		return hit(Fork, half(self.Hit))
	}
	return hit(Attack, self.Hit)
}

func (leprechaun) Act(f *Fight, self *Foe) {
	if self.Intent.Deed != Fork || f.count() == MaxFoes || self.Health == 1 {
		return
	}
	child := *self
	child.Health, child.Intent = self.Health/2, Intent{}
	self.Health -= child.Health
	record(f.log, Forked{Foe: self.Who, Health: self.Health})
	f.join(child)
}

// shopper walks off with one of the next turn's dice, unless hit hard enough.
type shopper struct{ plainEnemy }

func (shopper) Plan(_ *Fight, self *Foe) Intent {
	if self.step%2 == 0 {
		return hit(Steal, self.Hit).breakable(self.Knack)
	}
	return hit(Attack, self.Hit+half(self.Hit))
}

func (shopper) Act(f *Fight, self *Foe) {
	if self.Intent.Deed == Steal {
		f.Next.Stolen++
	}
}

// sorcerer casts a spell every other turn. No shield stops it, but hitting him
// hard enough does.
type sorcerer struct{ plainEnemy }

func (sorcerer) Plan(_ *Fight, self *Foe) Intent {
	if self.step%2 == 1 {
		return hit(Spell, self.Hit+half(self.Hit)).breakable(self.Knack)
	}
	return hit(Attack, self.Hit)
}

// troll must not be fed: each blow adds to this turn's attack, unless he burns.
type troll struct{ plainEnemy }

func (troll) Plan(_ *Fight, self *Foe) Intent { return hit(Attack, self.Hit+self.step%2*2) }

func (troll) Provoke(f *Fight, self *Foe) {
	if self.Burn == 0 {
		self.Intent.Damage += self.Knack
		record(f.log, Enraged{Foe: self.Who, Amount: self.Knack})
	}
}
