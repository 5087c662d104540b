package night

import "strings"

// Gear is what one kind of piece does with a die.
type Gear interface {
	Use(f *Fight, use Use)
	// Aimed reports whether it matters which foe is the target.
	Aimed() bool
}

// Each kind of gear embeds one of these two.
type (
	aimed   struct{}
	unaimed struct{}
)

func (aimed) Aimed() bool   { return true }
func (unaimed) Aimed() bool { return false }

// Use is one die given to one piece.
type Use struct {
	Piece       GearKind
	Face, Power int
	Target      *Foe
}

// blow returns a blow of that much damage, made by this use.
func (u Use) blow(damage int) Blow { return Blow{Piece: u.Piece, Face: u.Face, Damage: damage} }

// GearKind names a kind of gear. The knight never carries two of a kind.
type GearKind string

// Gear returns what the kind does with a die.
func (k GearKind) Gear() Gear { return gearTable[k].gear }

// Family is a group of gear that works well together.
type Family string

// The families.
const (
	WeaponFamily Family = "weapon"
	BlockFamily  Family = "block"
	FireFamily   Family = "fire"
	ChainFamily  Family = "chain"
	GoldFamily   Family = "gold"
	MightFamily  Family = "might"
	DiceFamily   Family = "dice"
)

// Faces is a set of faces, written as its digits, such as "135".
type Faces string

const (
	allFaces  Faces = "123456"
	oddFaces  Faces = "135"
	evenFaces Faces = "246"
)

// Has reports whether the face is in the set.
func (s Faces) Has(face int) bool { return strings.IndexByte(string(s), byte('0'+face)) >= 0 }

// GearStats are the numbers of one kind of gear. They are settings.
type GearStats struct {
	// Takes lists the faces that it takes. If empty, it takes all.
	Takes Faces `json:"on,omitempty"`
	// Power is the number in its rule, and Better that number once improved.
	Power  int `json:"n,omitempty"`
	Better int `json:"up,omitempty"`
}

// Piece is one piece of gear. The zero Piece stands for none.
type Piece struct {
	Improved bool
	// Used says that it has had its die this turn, and Webbed that it gets none.
	Used, Webbed bool
	// Idle counts the turns of the night that it has ended without a die.
	Idle int

	snared bool // it will be webbed next turn
	spec   *gearSpec
}

// gearSpec is what never changes about a piece. Copies of the piece share it.
type gearSpec struct {
	GearStats
	kind   GearKind
	family Family
	gear   Gear
}

// NewPiece is the factory for gear. It reports false for an unknown kind.
func NewPiece(kind GearKind, stats GearStats) (Piece, bool) {
	line, known := gearTable[kind]
	if stats.Takes == "" {
		stats.Takes = allFaces
	}
	return Piece{spec: &gearSpec{GearStats: stats, kind: kind, family: line.family, gear: line.gear}}, known
}

// Kind picks the piece's picture and texts. It is "" for the zero Piece.
func (p Piece) Kind() GearKind {
	if p.spec == nil {
		return ""
	}
	return p.spec.kind
}

// Family returns the group that the piece belongs to.
func (p Piece) Family() Family { return p.spec.family }

// Faces returns the faces that the piece takes.
func (p Piece) Faces() Faces { return p.spec.Takes }

// Takes reports whether the piece takes that face.
func (p Piece) Takes(face int) bool { return p.spec.Takes.Has(face) }

// Aimed reports whether the piece needs a target.
func (p Piece) Aimed() bool { return p.spec.gear.Aimed() }

// Power returns the number in the piece's rule.
func (p Piece) Power() int {
	if p.Improved {
		return p.spec.Better
	}
	return p.spec.Power
}

// Improve returns the piece as it is once improved.
func (p Piece) Improve() Piece {
	p.Improved = true
	return p
}

func (p Piece) ready(die Die) bool { return !p.Used && !p.Webbed && die.Face > 0 && p.Takes(die.Face) }

// gearTable is the factory's table. A new piece needs one line here.
var gearTable = map[GearKind]struct {
	gear     Gear
	family   Family
	defaults GearStats
}{
	LongSword: {longSword{}, WeaponFamily, GearStats{Power: 1, Better: 3}},
	BattleAxe: {battleAxe{}, WeaponFamily, GearStats{Power: 2, Better: 4}},
	Spear:     {spear{}, WeaponFamily, GearStats{Power: 1, Better: 3}},
	Warhammer: {warhammer{}, WeaponFamily, GearStats{Better: 2}},

	"shield":         {shield{}, BlockFamily, GearStats{Takes: "1234", Power: 1, Better: 3}},
	"tower-shield":   {shield{}, BlockFamily, GearStats{Takes: "456", Power: 3, Better: 5}},
	"helmet":         {helmet{}, BlockFamily, GearStats{Power: 5, Better: 7}},
	"spiked-buckler": {spikedBuckler{}, BlockFamily, GearStats{Takes: "1234", Power: 4, Better: 6}},
	"battering-ram":  {rammer{}, BlockFamily, GearStats{Power: 2, Better: 4}},
	"cache":          {cache{}, BlockFamily, GearStats{Power: 1, Better: 3}},

	"torch":     {torch{}, FireFamily, GearStats{Takes: "123", Power: 2, Better: 4}},
	"oil-flask": {oilFlask{}, FireFamily, GearStats{Takes: "246", Power: 3, Better: 5}},
	"poker":     {poker{}, FireFamily, GearStats{Power: 3, Better: 5}},
	"firewall":  {firewall{}, FireFamily, GearStats{Takes: "135", Power: 1, Better: 2}},

	"dagger":      {dagger{}, ChainFamily, GearStats{Takes: "123", Power: 1, Better: 3}},
	"twin-knives": {twinKnives{}, ChainFamily, GearStats{Takes: "123", Power: 2, Better: 3}},
	"flail":       {flail{}, ChainFamily, GearStats{Power: 2, Better: 3}},
	"breakpoint":  {breakpoint{}, ChainFamily, GearStats{Power: 3, Better: 4}},
	"rapier":      {rapier{}, ChainFamily, GearStats{Power: 2, Better: 3}},
	"sling":       {sling{}, ChainFamily, GearStats{Power: 2, Better: 4}},
	"boomerang":   {boomerang{}, ChainFamily, GearStats{Takes: "3456", Power: 2, Better: 4}},

	"pickaxe":     {pickaxe{}, GoldFamily, GearStats{Power: 20, Better: 30}},
	"coin-cannon": {coinCannon{}, GoldFamily, GearStats{Better: 2}},
	"money-bag":   {moneyBag{}, GoldFamily, GearStats{Power: 1, Better: 2}},

	"whetstone":   {whetstone{}, MightFamily, GearStats{Better: 2}},
	"crossbow":    {crossbow{}, MightFamily, GearStats{Takes: "56", Power: 11, Better: 14}},
	"echo-mace":   {echoMace{}, MightFamily, GearStats{Power: 1, Better: 3}},
	"double-edge": {doubleEdge{}, MightFamily, GearStats{Power: 2, Better: 5}},
	"fang":        {fang{}, MightFamily, GearStats{Power: 2, Better: 4}},
	"semicolon":   {semicolon{}, MightFamily, GearStats{Takes: "12", Power: 5, Better: 7}},

	"pocket":    {pocket{}, DiceFamily, GearStats{Power: 3, Better: 5}},
	"mirror":    {mirror{}, DiceFamily, GearStats{Takes: "123", Better: 2}},
	"wedge":     {wedge{}, DiceFamily, GearStats{Takes: "456", Better: 2}},
	"plus-plus": {plusPlus{}, DiceFamily, GearStats{Takes: "12345", Better: 2}},
}
