package forest

import (
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/lab"
	"github.com/menagerie-arcade/menagerie/views"
)

// Teaching shows how JavaBean Forest works.
var Teaching = views.Teaching[forest.Settings, forest.Move, *forest.Journey]{
	XRay: inspect, Lesson: lesson, Moments: moments, Cases: views.Cases{Fields: caseFields},
	Lab:   views.Lab{Field: "weapon", Labels: "forest.weapon.", Bases: weapons(), Games: 2000},
	Dials: dials, Usual: usual, Strategies: lab.Knights,
}

func weapons() (kinds []string) {
	for _, weapon := range forest.Default().Rack {
		kinds = append(kinds, string(weapon.Kind))
	}
	return kinds
}

func usual(chosen forest.Settings) forest.Settings {
	s := forest.Default()
	s.Name, s.Weapon, s.Enemies, s.Variety = chosen.Name, chosen.Weapon, chosen.Enemies, chosen.Variety
	return s
}

func dials(s *forest.Settings) []views.Dials {
	groups := []views.Dials{
		{Title: "lab.forest.knight", Dials: []views.Dial{
			views.DialOn("health", &s.Gear.Health, 1, 1000),
			views.DialOn("spells", &s.Gear.Spells, 0, 30),
			views.DialOn("potions", &s.Gear.Potions, 0, 30),
			views.DialOn("potion", &s.Gear.Potion, 1, 1000),
			views.DialOn("exposure", &s.Gear.Exposure, 100, 500),
			views.DialOn("counter", &s.Gear.Counter, 100, 500),
		}},
		{Title: "lab.forest.journey", Dials: []views.Dial{
			views.DialOn("enemies", &s.Enemies, forest.MinEnemies, forest.MaxEnemies),
			views.DialOn("rest", &s.Rest, 0, 1000),
			views.DialOn("patience", &s.Patience, 0, 30),
			views.DialOn("fury", &s.Fury, 1, 500),
		}},
	}
	for i := range s.Rack {
		if weapon := &s.Rack[i]; weapon.Kind == s.Weapon {
			groups = append(groups, views.Dials{Title: "forest.weapon." + string(weapon.Kind), Dials: []views.Dial{
				views.DialOn("damage", &weapon.Damage.Max, weapon.Damage.Min, 1000),
				views.DialOn("heavy", &weapon.Heavy, 100, 500),
				views.DialOn("block", &weapon.Block, 0, 100),
			}})
		}
	}
	for i := range s.Kinds {
		enemy := &s.Kinds[i]
		groups = append(groups, views.Dials{Title: about(enemy.Kind, "name"), Prefix: string(enemy.Kind) + "-", Dials: []views.Dial{
			views.DialOn("health", &enemy.Health, 1, 1000),
			views.DialOn("light", &enemy.Light.Max, enemy.Light.Min, 1000),
			views.DialOn("fierce", &enemy.Fierce.Max, enemy.Fierce.Min, 1000),
		}})
	}
	return groups
}
