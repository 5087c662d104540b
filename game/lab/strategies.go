package lab

import (
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/coach"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/space"
)

// Hunters returns the strategies of Creature Capture. One that cannot afford its
// move puts what it has left into a ray.
func Hunters(settings capture.Settings) []Strategy[capture.Move, *capture.Hunt] {
	ray := func(energy int) capture.Move { return capture.Move{Kind: capture.Freeze, Energy: energy} }
	web, bubble, solver := capture.Move{Kind: capture.Web}, capture.Move{Kind: capture.Bubble}, coach.For(settings)
	affordable := func(h *capture.Hunt, move capture.Move) capture.Move {
		if !h.Player().CanAfford(move) {
			return ray(h.Player().Energy())
		}
		return move
	}
	among := func(moves ...capture.Move) func(*capture.Hunt, *dice.Stream) capture.Move {
		return func(h *capture.Hunt, rolls *dice.Stream) capture.Move { return affordable(h, dice.Pick(rolls, moves)) }
	}
	return []Strategy[capture.Move, *capture.Hunt]{
		{"web", among(web)},
		{"bubble", among(bubble)},
		{"random", among(web, bubble, ray(2), ray(10), ray(20))},
		{"ray-20", among(ray(20))},
		{"ray-10", among(ray(10))},
		{"ray-2", among(ray(2))},
		{"coach", func(h *capture.Hunt, _ *dice.Stream) capture.Move {
			move, _ := solver.Best(solver.Know(h.Encounter()))
			return affordable(h, move)
		}},
	}
}

// Knights returns the strategies of JavaBean Forest. All but the sensible one
// take any boon.
func Knights(forest.Settings) []Strategy[forest.Move, *forest.Journey] {
	among := func(actions ...forest.Action) func(*forest.Journey, *dice.Stream) forest.Move {
		return func(j *forest.Journey, rolls *dice.Stream) forest.Move {
			if offer, choosing := j.Offer(); choosing {
				return forest.Move{Action: forest.TakeBoon, Choice: dice.Pick(rolls, offer.Boons)}
			}
			for { // each list has an action that is always allowed
				if move := (forest.Move{Action: dice.Pick(rolls, actions)}); j.Check(move) == nil {
					return move
				}
			}
		}
	}
	return []Strategy[forest.Move, *forest.Journey]{
		{"random", among(forest.Strike, forest.Heavy, forest.Guard, forest.Spell, forest.Potion)},
		{"strike", among(forest.Strike)},
		{"heavy", among(forest.Heavy)},
		{"sensible", func(j *forest.Journey, _ *dice.Stream) forest.Move { return forest.Sensible(j) }},
	}
}

// Pilots returns the strategies of Space Folk.
func Pilots(space.Settings) []Strategy[space.Move, *space.Flight] {
	const sweep = space.TicksPerSecond * 3 / 2
	hold := func(input space.Input, ticks int) space.Move {
		return space.Move{Holds: []space.Hold{{Input: input, Ticks: ticks}}}
	}
	return []Strategy[space.Move, *space.Flight]{
		{"still", func(*space.Flight, *dice.Stream) space.Move { return hold(space.Input{}, sweep) }},
		{"turret", func(*space.Flight, *dice.Stream) space.Move { return hold(space.Input{Fire: true}, sweep) }},
		{"weave", func(f *space.Flight, _ *dice.Stream) space.Move {
			return hold(space.Input{Y: space.Throttle * (f.Summary().Done/sweep%2*2 - 1), Fire: true}, sweep)
		}},
		{"pilot", func(f *space.Flight, _ *dice.Stream) space.Move { return hold(space.Pilot(f), 1) }},
	}
}
