package forest

import (
	"slices"
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/xray"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

var drawnKinds = []string{"rival", "ogre", "leprechaun", "shopper", "sorcerer", "troll"}

var lesson = views.Lesson{
	Middle: append(views.Predict("fight", "burn", "shared"),
		views.Read("factory", "RandomEnemy", "blueprints"),
		views.Slide{ID: "errors", Body: errorsAtWork},
	),
	Diagram: views.Diagram{
		Rows: [][]views.Class{
			{
				{Name: "fight", Members: []string{"enemy Enemy", "round(Action) error"}},
				{Name: "Enemy", Interface: true, Members: []string{"Fight(*Turn) int", "TakeDamage(int) error", "String() string"}},
				{Name: "Turn", Members: []string{"Knight *Knight", "Suffered Blow"}},
			},
			classes(drawnKinds),
			{
				{Name: "InvalidDamageError", Members: []string{"Amount int", "Error() string"}},
				{Name: "base", Members: []string{"stats Stats", "Resist(Blow) int"}},
				{Name: "Vitals", Members: []string{"health int", "TakeDamage(int) error"}},
			},
		},
		Relations: slices.Concat(
			views.Relate(views.Holds, "Enemy", "fight"),
			views.Relate(views.Implements, "Enemy", drawnKinds...),
			views.Relate(views.Embeds, "base", drawnKinds...),
			views.Relate(views.Embeds, "Vitals", "base"),
		),
	},
	Examples: map[string]string{
		"private": "Vitals", "abstract": "base", "interface": "Enemy", "factory": "RandomEnemy", "exception": "InvalidDamageError", "javadoc": "Vitals.TakeDamage",
	},
	Exercise: "exercise",
	Requirements: []views.Requirement{
		{ID: "abstraction", Moment: "fight", Sources: []string{"Enemy", "Turn"}},
		{ID: "shared", Moment: "shared", Sources: []string{"base", "Vitals", "Vitals.SetHealth", "Vitals.TakeDamage"}},
		{ID: "custom", Path: "/learn/forest/errors?damage=-5", Sources: []string{"InvalidDamageError", "Vitals.TakeDamage"}},
		{ID: "standard", Path: "/learn/forest/errors?count=five", Sources: []string{"ParseCount"}},
		{ID: "factory", Moment: "next", Sources: []string{"RandomEnemy", "blueprints"}},
		{ID: "count", Moment: "next", Sources: []string{"DefaultName", "Variety.after"}},
		{ID: "polymorphism", Moment: "fight", Sources: []string{"fight.enemyActs", "fight.land"}},
		{ID: "own", Moment: "burn", Sources: []string{"troll.Fight", "troll.String", "ogre.Fight", "ogre.String"}},
	},
	Facts: []text.Arg{text.Int("min", forest.MinEnemies), text.Int("max", forest.MaxEnemies)},
}

func classes(names []string) (row []views.Class) {
	for _, name := range names {
		row = append(row, views.Class{Name: name})
	}
	return row
}

func against(kind forest.Kind) forest.Settings {
	s := forest.Default()
	s.First = kind
	return s
}

var strike = forest.Move{Action: forest.Strike}

var moments = map[string]views.Moment[forest.Settings, forest.Move, *forest.Journey]{
	"fight": {
		Settings: against(forest.Ogre), Seed: "fight", Move: strike, Decider: "ogre.Fight",
		Choices: []string{"switch", "base", "ogre"}, Outcome: whose("Fight"),
	},
	"burn": {
		Settings: against(forest.Troll), Seed: "burn", Lead: []forest.Move{strike}, Move: forest.Move{Action: forest.Spell}, Decider: "troll.Fight",
		Choices: []string{"regrew", "burned"},
		Outcome: func(j *forest.Journey) string {
			effect, _ := game.Find[forest.Effect](j.Log().Last())
			return effect.Name
		},
	},
	"shared": {
		Settings: against(forest.Sorcerer), Seed: "shared", Move: strike, Decider: "sorcerer.TakeDamage",
		Choices: []string{"sorcerer", "vitals", "enemy"}, Outcome: whose("TakeDamage"),
	},
	"next":     {Settings: feeble(), Seed: "next", Lead: []forest.Move{strike}, Move: forest.Move{Action: forest.TakeBoon, Choice: forest.Heal}, Decider: "RandomEnemy"},
	"exercise": {Settings: against(forest.Leprechaun), Seed: "exercise", Move: forest.Move{Action: forest.Heavy}, Decider: "leprechaun.Resist"},
}

// feeble has a first enemy that falls at a blow, and offers every boon after it.
func feeble() forest.Settings {
	s := against(forest.Ogre)
	s.Kinds[slices.IndexFunc(s.Kinds, func(stats forest.Stats) bool { return stats.Kind == s.First })].Health = 1
	s.Boons.Offered = len(s.Boons.Pool)
	return s
}

// whose returns an outcome: the type that declares a method of the enemy.
func whose(method string) func(*forest.Journey) string {
	return func(j *forest.Journey) string {
		d, _ := xray.Source(name).Find(xray.Method(j.Enemy(), method).Target())
		return strings.ToLower(strings.TrimSuffix(d.Name, "."+method))
	}
}
