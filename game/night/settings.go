package night

import (
	"maps"
	"slices"
)

// Settings are the choices and numbers of one run, and are stored with it.
type Settings struct {
	// Weapon, Level and Twist are what is chosen when setting out. Twist is ""
	// for an ordinary night.
	Weapon GearKind `json:"weapon"`
	Level  int      `json:"level"`
	Twist  Law      `json:"twist,omitempty"`

	// The knight starts with these. Health depends on his weapon, and Kit is
	// the gear that he carries besides it.
	Health  map[GearKind]int `json:"health"`
	Kit     []GearKind       `json:"kit"`
	Gold    int              `json:"gold"`
	Lantern int              `json:"lantern"`
	// Dice is how many he rolls each turn.
	Dice int `json:"dice"`
	// After Patience turns of a fight, each turn costs Cold more health than
	// the one before.
	Patience int `json:"patience"`
	Cold     int `json:"cold"`
	// LevelMight is added to the might of every stop, for each level above the first.
	LevelMight int `json:"levelMight"`
	// Rest is the health that a campfire restores.
	Rest int `json:"rest"`

	Prizes Prizes `json:"prizes"`
	Prices Prices `json:"prices"`
	Points Points `json:"points"`

	Regions   []Region                 `json:"regions"`
	Bosses    []EnemyKind              `json:"bosses"`
	Enemies   map[EnemyKind]EnemyStats `json:"enemies"`
	Gear      map[GearKind]GearStats   `json:"gear"`
	Charms    map[CharmKind]int        `json:"charms"`
	Incidents map[IncidentKind]Terms   `json:"events"`
	Laws      map[Law]Terms            `json:"laws"`
}

// Prizes are what a fight is worth.
type Prizes struct {
	// Gold is paid for a fight, and twice for a hard one.
	Gold int `json:"gold"`
	// Pieces is how many are offered after a fight, and Charms after a hard one.
	Pieces int `json:"pieces"`
	Charms int `json:"charms"`
	// Leave is the gold for a knight who takes none of them.
	Leave int `json:"leave"`
}

// Prices are what Wally asks.
type Prices struct {
	Piece  int `json:"piece"`
	Charm  int `json:"charm"`
	Repair int `json:"repair"`
	// Snack costs gold, and gains health.
	Snack Terms `json:"snack"`
}

// Points are what each part of the [Score] is worth.
type Points struct {
	Stop      int `json:"stop"`
	HardFight int `json:"hard"`
	Dawn      int `json:"dawn"`
	Health    int `json:"health"`
	// Turn is paid for each turn by which the night's fights stayed under Par turns each.
	Turn int `json:"turn"`
	Par  int `json:"par"`
}

// Terms are the two numbers of a bargain. Its rule says what they count.
type Terms struct {
	Cost int `json:"cost,omitempty"`
	Gain int `json:"gain,omitempty"`
}

// RegionName picks a region's picture and texts.
type RegionName string

// The regions, in the order that the knight crosses them.
const (
	OldWood     RegionName = "old-wood"
	LegacyMarsh RegionName = "legacy-marsh"
	StackPeaks  RegionName = "stack-peaks"
)

// Region is a stretch of the night, with the bands of enemies that live there.
type Region struct {
	Name   RegionName `json:"name"`
	Stops  []Stop     `json:"stops"`
	Fights []Band     `json:"fights"`
	Hard   []Band     `json:"hard,omitempty"`
}

// Band is the enemies of one fight. The first gives it its sound.
type Band []EnemyKind

// Stop is one step of the night.
type Stop struct {
	// Might is the enemies' strength there, in percent: see [NewFoe].
	Might int `json:"might"`
	// Paths are what may lie there. The dice keep two or three of them, and a
	// stop with only one has no fork.
	Paths []StopKind `json:"to"`
}

// book is a night's settings made ready for play: the level and the twist are
// applied, and the lists to draw from are in a fixed order. Once a night has
// started nothing changes it, so all copies of the night share it.
type book struct {
	Settings
	route     []leg
	pieces    map[GearKind]Piece
	finds     []Piece // all gear but the weapons and the kit
	trinkets  []Trinket
	incidents []IncidentKind

	laws   []Trinket // the laws that act in fights, as charms do
	might  int       // added to every stop's
	grudge int       // added to each foe's attack when another falls
	damp   int       // added to what burn falls by each turn
}

// leg is a stop together with its region.
type leg struct {
	Stop
	region Region
}

func newBook(s Settings) *book {
	b := &book{Settings: s, pieces: map[GearKind]Piece{}, incidents: slices.Sorted(maps.Keys(s.Incidents))}
	b.might = (s.Level - 1) * s.LevelMight
	for _, region := range s.Regions {
		for _, stop := range region.Stops {
			b.route = append(b.route, leg{stop, region})
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(s.Gear)) {
		piece, _ := NewPiece(kind, s.Gear[kind])
		b.pieces[kind] = piece
		if piece.Family() != WeaponFamily && !slices.Contains(s.Kit, kind) {
			b.finds = append(b.finds, piece)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(s.Charms)) {
		charm, _ := NewTrinket(kind, s.Charms[kind])
		b.trinkets = append(b.trinkets, charm)
	}
	return b
}
