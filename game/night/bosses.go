package night

// dragon compiles in three passes: claws, a guarded pause, and a breath that
// only a great turn can stop.
type dragon struct{ plainEnemy }

func (dragon) Plan(f *Fight, self *Foe) Intent {
	switch self.step % 3 {
	case 0:
		return flurry(half(self.Hit) + 1)
	case 1:
		f.guard(self, half(self.Hit))
		intent := hit(WindUp, half(self.Hit))
		intent.Amount = 1
		return intent
	}
	return hit(Crush, 2*self.Hit).breakable(self.Knack)
}

// hydra branches twice and then merges, harder for each head that it has as
// the turn starts. Its heads fall with it.
type hydra struct{ plainEnemy }

const hydraHead EnemyKind = "head"

func (hydra) Plan(f *Fight, self *Foe) Intent {
	switch {
	case self.step%3 == 2:
		return hit(Crush, self.Hit+self.Knack*(f.count()-1))
	case f.count() < MaxFoes:
		return hit(Summon, self.Hit)
	}
	return hit(Attack, self.Hit)
}

func (hydra) Act(f *Fight, self *Foe) {
	if self.Intent.Deed == Summon {
		f.summon(hydraHead, 0)
	}
}

func (hydra) Fall(f *Fight, _ *Foe, _ int) {
	for other := range f.standing() {
		f.remove(other)
	}
}

// head is a branch of the hydra.
type head struct{ plainEnemy }

func (head) Plan(_ *Fight, self *Foe) Intent { return hit(Attack, self.Hit) }

// lich deprecates the highest face of each roll. It still works, at a price.
type lich struct{ plainEnemy }

func (lich) Plan(f *Fight, self *Foe) Intent {
	intent := [...]Intent{hit(Attack, self.Hit), hit(Spell, half(self.Hit)), flurry(self.Hit - self.Hit/4)}[self.step%3]
	highest := 0
	for _, die := range f.Dice {
		highest = max(highest, die.Face)
	}
	intent.Faces = allFaces[highest-1 : highest]
	return intent
}

func (lich) Toll(self *Foe, _ GearKind, face int) Toll {
	if self.Intent.Faces.Has(face) {
		return Toll{Health: self.Knack}
	}
	return Toll{}
}
