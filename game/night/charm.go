package night

// Charm is a rule that is always at work. A fight calls each method at its
// moment, with the [Trinket] that holds the charm's number.
type Charm interface {
	// Roll may change or add to the dice, before anyone has seen them.
	Roll(f *Fight, self Trinket)
	// StartTurn is called once the enemies have shown their intents.
	StartTurn(f *Fight, self Trinket)
	// Place is called just before a piece uses a die.
	Place(f *Fight, self Trinket, face int)
	// Boost returns what to add to the blow that is being struck.
	Boost(f *Fight, self Trinket) int
	// Kill is called when a blow has felled a foe, with damage to spare.
	Kill(f *Fight, self Trinket, excess int)
	// EndTurn is called before the enemies act.
	EndTurn(f *Fight, self Trinket)
	// Fall is called when the knight has lost his last health.
	Fall(f *Fight, self Trinket)
	// Won is called once, when the last foe is gone.
	Won(f *Fight, self Trinket)
}

// plainCharm does nothing. Each charm embeds it, and overrides one method.
type plainCharm struct{}

func (plainCharm) Roll(*Fight, Trinket)       {}
func (plainCharm) StartTurn(*Fight, Trinket)  {}
func (plainCharm) Place(*Fight, Trinket, int) {}
func (plainCharm) Boost(*Fight, Trinket) int  { return 0 }
func (plainCharm) Kill(*Fight, Trinket, int)  {}
func (plainCharm) EndTurn(*Fight, Trinket)    {}
func (plainCharm) Fall(*Fight, Trinket)       {}
func (plainCharm) Won(*Fight, Trinket)        {}

// CharmKind names a kind of charm. The knight never wears two of a kind.
type CharmKind string

// Trinket is a charm together with the number in its rule. The zero Trinket
// stands for none.
type Trinket struct {
	Kind   CharmKind
	Amount int

	rule Charm
}

// NewTrinket is the factory for charms. It reports false for an unknown kind.
func NewTrinket(kind CharmKind, amount int) (Trinket, bool) {
	line, known := charmTable[kind]
	return Trinket{Kind: kind, Amount: amount, rule: line.charm}, known
}

// charmTable is the factory's table. A new charm needs one line here.
var charmTable = map[CharmKind]struct {
	charm  Charm
	amount int
}{
	"finally":           {finally{}, 2},
	"garbage-collector": {garbageCollector{}, 6},
	"try-catch":         {tryCatch{}, 25},
	"hot-java":          {hotJava{}, 3},
	"overflow":          {overflow{}, 6},
	"autoboxing":        {autoboxing{}, 1},
	"off-by-one":        {offByOne{}, 3},
	"equals":            {equals{}, 3},
	"thread-pool":       {threadPool{}, 4},
	"reflection":        {reflection{}, 3},
	"interest":          {interest{}, 20},
	"just-in-time":      {justInTime{}, 3},
	"recursion":         {recursion{}, 2},
	"callback":          {callback{}, 5},
}
