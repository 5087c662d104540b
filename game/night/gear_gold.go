package night

// pickaxe deals the die and 1, and finds gold in a foe that it kills.
type pickaxe struct{ aimed }

func (pickaxe) Use(f *Fight, u Use) {
	if f.strike(u.Target, u.blow(u.Face+1)) {
		f.addGold(u.Power, Cause{Piece: u.Piece})
	}
}

// coinCannon deals the die, and fires as many coins for 1 damage each.
type coinCannon struct{ aimed }

func (coinCannon) Use(f *Fight, u Use) {
	coins := min(u.Face, f.Knight.Gold)
	f.addGold(-coins, Cause{Piece: u.Piece})
	f.strike(u.Target, u.blow(u.Face+u.Power+coins))
}

// BagWeight is how much gold makes the money bag hit harder once.
const BagWeight = 20

// moneyBag deals the die, and more the richer the knight is.
type moneyBag struct{ aimed }

func (moneyBag) Use(f *Fight, u Use) {
	f.strike(u.Target, u.blow(u.Face+f.Knight.Gold/BagWeight*u.Power))
}
