package space

import (
	"cmp"
	"slices"

	"github.com/menagerie-arcade/menagerie/game/space"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

const (
	// onRadar is how many things are listed in words.
	onRadar = 8
	// stepsAhead is how far the radar follows a threat's course.
	stepsAhead = 6
)

// nearby lists the threats and power-ups in words: first those on course to
// hit, then the nearest. There is always at least one line.
func nearby(p views.Page, f *space.Flight) (lines []views.Line) {
	ship := space.Body{At: f.Ship().At, Radius: f.Ship().Radius}
	// impact counts the steps until a thing would hit the ship where it is.
	impact := func(thing space.Thing) int {
		steps := 1
		for steps <= stepsAhead && (!thing.Deadly || !thing.Over(steps*StepTicks).Touches(ship)) {
			steps++
		}
		return steps
	}
	things := slices.DeleteFunc(slices.Collect(f.Things()), func(thing space.Thing) bool {
		return !thing.Deadly && !isPowerUp(f, thing)
	})
	slices.SortStableFunc(things, func(a, b space.Thing) int {
		return cmp.Or(impact(a)-impact(b), a.At.Minus(ship.At).Length()-b.At.Minus(ship.At).Length())
	})

	for _, thing := range things[:min(len(things), onRadar)] {
		offset := thing.At.Minus(ship.At)
		line := p.Say(views.Plain, "space.sighting", text.Str("kind", p.T("space.kind."+string(thing.Kind))),
			text.Str("x", distance(p, offset.X, "behind", "ahead")), text.Str("y", distance(p, offset.Y, "above", "below")))
		if steps := impact(thing); steps <= stepsAhead {
			line = views.Line{Tone: views.Bad, Text: line.Text + " " + p.T("space.sighting.impact", text.N(steps))}
		}
		lines = append(lines, line)
	}
	if lines == nil {
		lines = append(lines, p.Say(views.Plain, "space.sighting.none"))
	}
	return lines
}

// Calm reports whether the ship can hold its place for a few steps, and miss
// nothing: no threat or power-up would come near it.
func Calm(f *space.Flight) bool {
	const steps, berth = 3, 40 * space.Pixel
	around := space.Body{At: f.Ship().At, Radius: f.Ship().Radius + berth}
	for thing := range f.Things() {
		if (thing.Deadly || isPowerUp(f, thing)) && thing.Over(steps*StepTicks).Touches(around) {
			return false
		}
	}
	return true
}

func isPowerUp(f *space.Flight, thing space.Thing) bool {
	return slices.ContainsFunc(f.Settings().PowerUps, func(r space.Recipe) bool { return space.Kind(r.Shape) == thing.Kind })
}

func distance(p views.Page, units int, negative, positive string) string {
	if units < 0 {
		return p.T("space.sighting."+negative, text.N(-units/space.Pixel))
	}
	return p.T("space.sighting."+positive, text.N(units/space.Pixel))
}

// position gives the scale of the radar's distances, and the room to dodge.
func position(p views.Page, f *space.Flight) string {
	y := f.Ship().At.Y
	return p.T("space.position", text.N(StepTicks*space.Throttle*f.Settings().Thrust/space.Pixel),
		text.Int("above", (y-space.Margin)/space.Pixel), text.Int("below", (space.Height-space.Margin-y)/space.Pixel))
}

// happenings tells what the last step brought.
func happenings(p views.Page, f *space.Flight) (lines []views.Line) {
	if f.Summary().Done == 0 {
		return []views.Line{p.Say(views.Plain, "space.aim", text.N(secondsLeft(f)))}
	}
	for _, event := range f.Log().Last() {
		switch e := event.(type) {
		case space.ShotDown:
			lines = append(lines, p.Say(views.Good, "space.event.kill", text.Str("kind", p.T("space.kind."+string(e.Name))), text.N(e.Points)))
		case space.Collected:
			lines = append(lines, p.Say(views.Good, "space.event.power-up", text.Str("kind", p.T("space.kind."+string(e.Recipe.Name))), text.N(e.Recipe.Count)))
		case space.Crashed:
			lines = append(lines, p.Say(views.Bad, "space.crash."+string(e.Into)))
		case space.Passed:
			lines = append(lines, p.Say(views.Good, "space.event.passed", text.Str("place", waypoint(p, e.Waypoint))))
		}
	}
	return views.Last(lines, 3)
}
