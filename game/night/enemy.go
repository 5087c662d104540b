package night

// Enemy is how one kind of enemy behaves. Fights know nothing else about their
// opponents, so a new kind changes no line of them. What differs between two of
// a kind is in the [Foe] that each method is given.
type Enemy interface {
	// Plan returns what the foe will do this turn. The dice are already rolled.
	Plan(f *Fight, self *Foe) Intent
	// Toll returns what the foe charges for giving that face to that piece.
	Toll(self *Foe, piece GearKind, face int) Toll
	// Resist returns how much of a blow would get through. It changes nothing.
	Resist(self *Foe, blow Blow) int
	// Provoke is called when the foe has survived a blow.
	Provoke(f *Fight, self *Foe)
	// Act carries out whatever the intent holds besides its hits.
	Act(f *Fight, self *Foe)
	// Fall is called when the foe has lost its last health, with damage to spare.
	Fall(f *Fight, self *Foe, excess int)
	// Mourn is called when another foe has left the fight.
	Mourn(f *Fight, self *Foe)
}

// plainEnemy has no tricks. Each kind embeds it, adds Plan, and overrides the
// methods that make it special.
type plainEnemy struct{}

func (plainEnemy) Toll(*Foe, GearKind, int) Toll { return Toll{} }
func (plainEnemy) Resist(_ *Foe, blow Blow) int  { return blow.Damage }
func (plainEnemy) Provoke(*Fight, *Foe)          {}
func (plainEnemy) Act(*Fight, *Foe)              {}
func (plainEnemy) Fall(*Fight, *Foe, int)        {}
func (plainEnemy) Mourn(*Fight, *Foe)            {}

// EnemyKind names a kind of enemy.
type EnemyKind string

// Enemy returns how the kind behaves.
func (k EnemyKind) Enemy() Enemy { return enemyTable[k].enemy }

// EnemyStats are the numbers of one kind of enemy. They are settings.
type EnemyStats struct {
	Health int `json:"hp"`
	// Hit is the damage of an ordinary attack.
	Hit int `json:"hit"`
	// Knack is the size of the kind's own trick, such as a fee or a guard.
	Knack int `json:"n,omitempty"`
}

// Who identifies a foe. No other foe of the fight has the same ID.
type Who struct {
	ID   int
	Kind EnemyKind
	// Place is its index in [Fight.Foes]. A newcomer may take that of a fallen foe.
	Place int
}

// Foe is one enemy in a fight.
type Foe struct {
	Who
	Health, MaxHealth int
	Hit, Knack        int
	Intent            Intent
	// Guard absorbs blows, Mark adds to each blow, and Weak lessens each hit,
	// all for this turn. Burn lasts.
	Guard, Mark, Weak, Burn int
	// Suffered is the health that it lost this turn, and Blows the blows it took.
	Suffered, Blows int
	// Licensed is the piece for which it charges, if any.
	Licensed GearKind
	// Risen says that it has already got up once.
	Risen bool

	enemy Enemy
	step  int // how far it is in its round of intents
}

// Alive reports whether the foe is still in the fight.
func (foe *Foe) Alive() bool { return foe.Health > 0 }

// Attack returns the damage of each hit of its intent, as things stand.
func (foe *Foe) Attack() int { return max(0, foe.Intent.Damage-foe.Weak) }

// Toll is what a foe charges for a move.
type Toll struct{ Gold, Health int }

// Intent is exactly what a foe will do when the dice are spent.
type Intent struct {
	Deed Deed
	// The foe hits the knight Hits times, for Damage each.
	Damage, Hits int
	// Break, unless 0, is the health that it must lose this turn to be stunned.
	Break int
	// Amount is the size of the deed: health mended or grown, or turns to wait.
	Amount int
	// Coming is the damage of the blow that it is winding up, as things stand.
	Coming int
	// Piece is the one to be licensed or webbed.
	Piece GearKind
	// Faces are those that the foe dodges, or charges for, this turn.
	Faces Faces
}

// Deed is a kind of intent.
type Deed string

// The deeds.
const (
	Attack  Deed = "attack"
	Crush   Deed = "crush"
	Spell   Deed = "spell" // ignores block
	WindUp  Deed = "wind-up"
	License Deed = "license"
	Fork    Deed = "fork"
	Steal   Deed = "steal"
	Web     Deed = "web"
	Grow    Deed = "grow"
	Mend    Deed = "mend"
	Burst   Deed = "burst"
	Summon  Deed = "summon"
	Stunned Deed = "stunned"
)

// hit returns an intent with one hit.
func hit(deed Deed, damage int) Intent { return Intent{Deed: deed, Damage: damage, Hits: 1} }

// flurry returns an attack of two hits.
func flurry(damage int) Intent { return Intent{Deed: Attack, Damage: damage, Hits: 2} }

// windUp returns an intent that waits some turns before a great blow.
func windUp(turns, damage int) Intent { return Intent{Deed: WindUp, Amount: turns, Coming: damage} }

// breakable returns the intent, to be broken by that much damage.
func (i Intent) breakable(damage int) Intent {
	i.Break = damage
	return i
}

// half returns half of an amount, rounded up.
func half(amount int) int { return (amount + 1) / 2 }

// NewFoe is the factory. It builds a foe with might percent of the health in its
// stats, and an attack that changes by half as much. It reports false for an
// unknown kind.
func NewFoe(kind EnemyKind, stats EnemyStats, might int) (Foe, bool) {
	line, known := enemyTable[kind]
	health := max(1, percent(stats.Health, might))
	return Foe{
		Who: Who{Kind: kind}, Health: health, MaxHealth: health,
		Hit: percent(stats.Hit, (100+might)/2), Knack: stats.Knack, enemy: line.enemy,
	}, known
}

// summon brings a new foe into the fight, at that step of its round of intents.
func (f *Fight) summon(kind EnemyKind, step int) {
	if foe, known := NewFoe(kind, f.book.Enemies[kind], f.might); known {
		foe.step = step
		f.join(foe)
	}
}

// enemyTable is the factory's table. A new enemy needs one line here.
var enemyTable = map[EnemyKind]struct {
	enemy    Enemy
	sound    Sound
	defaults EnemyStats
}{
	"rival":      {rival{}, Clanking, EnemyStats{Health: 20, Hit: 5, Knack: 4}},
	"ogre":       {ogre{}, Munching, EnemyStats{Health: 36, Hit: 6, Knack: 4}},
	"leprechaun": {leprechaun{}, Whispering, EnemyStats{Health: 28, Hit: 6}},
	"shopper":    {shopper{}, Beeping, EnemyStats{Health: 22, Hit: 6, Knack: 11}},
	"sorcerer":   {sorcerer{}, Crackling, EnemyStats{Health: 24, Hit: 6, Knack: 10}},
	"troll":      {troll{}, Munching, EnemyStats{Health: 26, Hit: 4, Knack: 2}},
	"bug":        {bug{}, Skittering, EnemyStats{Health: 10, Hit: 3, Knack: 2}},
	"null-ghost": {nullGhost{}, Whispering, EnemyStats{Health: 13, Hit: 5}},
	"spider":     {spider{}, Skittering, EnemyStats{Health: 17, Hit: 6}},
	"leak":       {leak{}, Squelching, EnemyStats{Health: 22, Hit: 4, Knack: 2}},
	"golem":      {golem{}, Clanking, EnemyStats{Health: 19, Hit: 6, Knack: 2}},
	"bat":        {bat{}, Skittering, EnemyStats{Health: 12, Hit: 5}},
	"daemon":     {daemon{}, Crackling, EnemyStats{Health: 12, Hit: 5, Knack: 3}},
	"zombie":     {zombie{}, Squelching, EnemyStats{Health: 12, Hit: 5, Knack: 7}},
	"toad":       {toad{}, Beeping, EnemyStats{Health: 26, Hit: 17, Knack: 2}},
	hydraHead:    {head{}, Roaring, EnemyStats{Health: 7, Hit: 4}},
	"dragon":     {dragon{}, Roaring, EnemyStats{Health: 105, Hit: 11, Knack: 18}},
	"hydra":      {hydra{}, Roaring, EnemyStats{Health: 90, Hit: 9, Knack: 5}},
	"lich":       {lich{}, Roaring, EnemyStats{Health: 95, Hit: 8, Knack: 1}},
}
