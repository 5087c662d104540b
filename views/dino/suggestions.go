package dino

import (
	"cmp"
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

// nextStep returns the action with which to set about the first goal that is not met.
func nextStep(g *dino.Game, herd []dino.Dinosaur) dino.Kind {
	for _, goal := range those(g.Season().Goals(), func(goal dino.Goal) bool { return !goal.Met() }) {
		switch goal.Kind {
		case dino.Hatch:
			if !slices.ContainsFunc(herd, is(goal.Mother, dino.Female)) || !slices.ContainsFunc(herd, is(goal.Father, dino.Male)) {
				return dino.KindAdd
			}
			return dino.KindBreed
		case dino.Upset:
			if underdog, favourite := place(herd, goal.Underdog), place(herd, goal.Favourite); underdog >= 0 && underdog < favourite {
				return dino.KindFight // the herd is in order of strength
			}
			return dino.KindReweigh
		case dino.Mass, dino.Giant:
			return dino.KindReweigh
		case dino.Variety:
			return dino.KindAdd
		case dino.Raise, dino.Founders:
			return dino.KindBreed
		}
	}
	return dino.KindBreed
}

// awaitsFirstAction reports whether a season has only just begun, with a first goal
// that calls for an action. Keeping the founders alive calls for none.
func awaitsFirstAction(g *dino.Game) bool {
	return g.Season() != nil && g.LastMove() == (dino.Move{}) && g.Season().Goals()[0].Kind != dino.Founders
}

// newcomer suggests the mate that a goal lacks, a species that it lacks, or else
// one that varies with the herd and suits whoever came before.
func newcomer(g *dino.Game, herd []dino.Dinosaur) (dino.Species, dino.Gender) {
	switch goal := openGoal(g, dino.Hatch); {
	case goal.Kind == "":
	case !slices.ContainsFunc(herd, is(goal.Mother, dino.Female)):
		return goal.Mother, dino.Female
	case !slices.ContainsFunc(herd, is(goal.Father, dino.Male)):
		return goal.Father, dino.Male
	}
	n := len(herd) + len(g.Park().Queue())
	species, gender := dino.Diets()[n/2%len(dino.Diets())].Species(), []dino.Gender{dino.Female, dino.Male}[n%2]
	if openGoal(g, dino.Variety).Kind != "" {
		seen := speciesInSight(g)
		if absent := those(species, func(s dino.Species) bool { return !seen[s] }); len(absent) > 0 {
			species = absent
		}
	}
	return species[(n+3)%len(species)], gender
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

// trainee suggests a weight change: for the first goal that needs one, or else a
// small one for the first adult.
func trainee(g *dino.Game, adults []dino.Dinosaur) (who int, change int64) {
	const usualChange = 100
	if g.Season() == nil {
		return 0, usualChange
	}
	for _, goal := range g.Season().Goals() {
		switch {
		case goal.Met():
		case goal.Kind == dino.Upset:
			return max(place(adults, goal.Underdog), 0), usualChange
		case goal.Kind == dino.Mass, goal.Kind == dino.Giant:
			heaviest := slices.MaxFunc(adults, func(a, b dino.Dinosaur) int { return cmp.Compare(a.Weight, b.Weight) })
			return place(adults, heaviest.Individual), min(goal.Target-goal.Progress, int64(g.Settings().Season.MaxChange))
		}
	}
	return 0, usualChange
}
