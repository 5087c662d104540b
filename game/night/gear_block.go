package night

// shield blocks the die.
type shield struct{ unaimed }

func (shield) Use(f *Fight, u Use) { f.block(u.Face + u.Power) }

// helmet blocks the same whatever the die, so it is the place for a poor one.
type helmet struct{ unaimed }

func (helmet) Use(f *Fight, u Use) { f.block(u.Power) }

// spikedBuckler blocks the die, and hurts whoever hits the knight.
type spikedBuckler struct{ unaimed }

func (spikedBuckler) Use(f *Fight, u Use) {
	f.block(u.Face)
	f.bristle(u.Power)
}

// rammer is the battering ram. It deals as much as the knight blocks.
type rammer struct{ aimed }

func (rammer) Use(f *Fight, u Use) { f.strike(u.Target, u.blow(f.Block+u.Power)) }

// cache blocks the die, and keeps all unspent block for the next turn.
type cache struct{ unaimed }

func (cache) Use(f *Fight, u Use) {
	f.block(u.Face + u.Power)
	f.keepsBlock = true
}
