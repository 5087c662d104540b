package capture

import (
	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/lab"
	"github.com/menagerie-arcade/menagerie/views"
)

// Teaching shows how Creature Capture works.
var Teaching = views.Teaching[capture.Settings, capture.Move, *capture.Hunt]{
	XRay: inspect, Lesson: lesson, Moments: moments, Cases: cases, Coach: advice,
	Lab:   views.Lab{Field: "mode", Labels: "capture.mode.", Bases: []string{"classic", "expedition"}, Games: 500},
	Dials: dials, Usual: usual, Strategies: lab.Hunters,
	Reports: map[string]func(views.Page, *capture.Hunt, []capture.Move) (templ.Component, error){
		"review": review, "transcript": transcript,
	},
}

func usual(s capture.Settings) capture.Settings {
	if s.Mode == capture.ExpeditionMode {
		return capture.Expedition()
	}
	return capture.Classic()
}

func dials(s *capture.Settings) []views.Dials {
	n := &s.Nature
	return []views.Dials{
		{Title: "lab.capture.player", Dials: []views.Dial{
			views.DialOn("energy", &s.Energy, 1, capture.AmountLimit),
			views.DialOn("web", &s.Costs.Web, 1, capture.AmountLimit),
			views.DialOn("bubble", &s.Costs.Bubble, 1, capture.AmountLimit),
		}},
		{Title: "lab.capture.creature", Dials: []views.Dial{
			views.DialOn("minTrait", &n.MinTrait, 1, capture.TraitLimit),
			views.DialOn("maxTrait", &n.MaxTrait, 1, capture.TraitLimit),
			views.DialOn("webSpeed", &n.WebSpeed, 0, capture.TraitLimit+1),
			views.DialOn("bubbleStrength", &n.BubbleStrength, 0, capture.TraitLimit+1),
			views.DialOn("rayDivisor", &n.RayDivisor, 1, capture.TraitLimit),
		}},
		{Title: "lab.capture.hunt", Dials: []views.Dial{
			views.DialOn("creatures", &s.Creatures, 0, capture.CreaturesLimit),
			views.DialOn("throws", &s.Throws, 0, capture.ThrowsLimit),
			{Name: "bands", Value: len(s.Bands) + 1, Min: 1, Max: capture.BandsLimit, Set: func(count int) { s.Bands = evenBands(*n, count) }},
		}},
	}
}

// evenBands cuts the range of a trait into so many bands, or as many as it has values.
func evenBands(n capture.Nature, count int) (starts []int) {
	values := n.MaxTrait - n.MinTrait + 1
	count = min(count, values)
	for i := 1; i < count; i++ {
		starts = append(starts, n.MinTrait+(i*values+count/2)/count)
	}
	return starts
}
