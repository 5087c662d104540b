package forest

// Source is where damage comes from: a kind of weapon, or magic.
type Source string

// The sources of damage.
const (
	LongSword Source = "sword"
	BattleAxe Source = "axe"
	Spear     Source = "spear"
	Warhammer Source = "hammer"
	Magic     Source = "magic"
)

// The percentage of damage that an enemy suffers from a weapon that it is weak
// against, and from one that it resists.
const (
	weakness   = 160
	resistance = 70
)

// Weapon is the numbers of one weapon on the rack. They are settings.
type Weapon struct {
	Kind   Source `json:"kind"`
	Damage Range  `json:"damage"`
	// Heavy is a heavy blow's damage, as a percentage of a strike's.
	Heavy int `json:"heavy"`
	// Block is the percentage of an attack that guarding stops.
	Block int `json:"block"`
}

// Armed is whoever carries a weapon from the rack: the knight, and some
// enemies. It is there for pictures.
type Armed interface {
	Wields() Source
}

// The sword is steady, the axe wild, the spear keeps enemies off, and the
// hammer is made for heavy blows.
var (
	longSword = Weapon{Kind: LongSword, Damage: Range{Min: 9, Max: 13}, Heavy: 140, Block: 50}
	battleAxe = Weapon{Kind: BattleAxe, Damage: Range{Min: 5, Max: 18}, Heavy: 150, Block: 40}
	spear     = Weapon{Kind: Spear, Damage: Range{Min: 7, Max: 14}, Heavy: 140, Block: 55}
	warhammer = Weapon{Kind: Warhammer, Damage: Range{Min: 6, Max: 14}, Heavy: 180, Block: 45}
)
