package dino

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game/dino"
)

// The forms open on those whom a season's goals name. What to do with them is left to the player.

// openGoal returns the season's goal of that kind, or an empty one if it has none left to meet.
func openGoal(g *dino.Game, kind dino.GoalKind) dino.Goal {
	if g.Season() != nil {
		for _, goal := range g.Season().Goals() {
			if goal.Kind == kind && !goal.Met() {
				return goal
			}
		}
	}
	return dino.Goal{}
}

func is(species dino.Species, gender dino.Gender) func(dino.Dinosaur) bool {
	return func(d dino.Dinosaur) bool { return d.Species == species && d.Gender == gender }
}

func place(among []dino.Dinosaur, one dino.Individual) int {
	return slices.IndexFunc(among, func(d dino.Dinosaur) bool { return d.Individual == one })
}

// newcomer suggests the mate that a goal lacks, or else one that varies with
// the herd and suits whoever came before.
func newcomer(g *dino.Game, herd []dino.Dinosaur) (dino.Species, dino.Gender) {
	switch goal := openGoal(g, dino.Hatch); {
	case goal.Kind == "":
	case !slices.ContainsFunc(herd, is(goal.Mother, dino.Female)):
		return goal.Mother, dino.Female
	case !slices.ContainsFunc(herd, is(goal.Father, dino.Male)):
		return goal.Father, dino.Male
	}
	n := len(herd) + len(g.Park().Queue())
	species := dino.Diets()[n/2%len(dino.Diets())].Species()
	return species[(n+3)%len(species)], []dino.Gender{dino.Female, dino.Male}[n%2]
}

// couple suggests the parents of the baby that a goal asks for, or else the first two.
func couple(g *dino.Game, mothers, fathers []dino.Dinosaur) (mother, father int) {
	goal := openGoal(g, dino.Hatch)
	mother, father = slices.IndexFunc(mothers, is(goal.Mother, dino.Female)), slices.IndexFunc(fathers, is(goal.Father, dino.Male))
	if mother < 0 || father < 0 {
		return 0, 0
	}
	return mother, father
}

// bout suggests the fight that a goal asks for, or else one of the first two.
func bout(g *dino.Game, able []dino.Dinosaur) (challenger, challengee int) {
	goal := openGoal(g, dino.Upset)
	challenger, challengee = place(able, goal.Underdog), place(able, goal.Favourite)
	if challenger < 0 || challengee < 0 {
		return 0, min(1, len(able)-1)
	}
	return challenger, challengee
}

// trainee suggests whose weight to change: a goal's underdog, or else the first.
func trainee(g *dino.Game, adults []dino.Dinosaur) int {
	return max(place(adults, openGoal(g, dino.Upset).Underdog), 0)
}
