package dino

import (
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/views"
)

// Teaching shows how Dino Park works.
var Teaching = views.Teaching[dino.Settings, dino.Move, *dino.Game]{
	XRay: inspect, Lesson: lesson, Moments: moments,
	Lab:   views.Lab{Field: "mode", Labels: "dino.mode.", Bases: []string{"sandbox", "season"}, Unscored: "sandbox"},
	Dials: dials, Usual: usual,
}

func usual(chosen dino.Settings) dino.Settings {
	s := dino.Sandbox()
	if chosen.Season != nil {
		s = dino.DefaultSeason()
	}
	s.Example = chosen.Example
	return s
}

func dials(s *dino.Settings) []views.Dials {
	const most = 1_000_000
	groups := []views.Dials{
		{Title: "dino.stage.delivery", Dials: []views.Dial{
			views.DialOn("burgers", &s.Delivery.Burgers, 0, most),
			views.DialOn("salads", &s.Delivery.Salads, 0, most),
			views.DialOn("water", &s.Delivery.Water, 0, most),
		}},
		{Title: "lab.dino.life", Prefix: "life-", Dials: []views.Dial{
			views.DialOn("burgers", &s.ShelfLife.Burgers, 1, 50),
			views.DialOn("salads", &s.ShelfLife.Salads, 1, 50),
			views.DialOn("water", &s.ShelfLife.Water, 1, 50),
		}},
		{Title: "lab.dino.herd", Dials: []views.Dial{
			views.DialOn("growth", &s.Growth, 1, dino.AdultWeight),
			views.DialOn("fights", &s.Fights, 0, 50),
		}},
	}
	if season := s.Season; season != nil {
		groups = append(groups, views.Dials{Title: "dino.mode.season", Dials: []views.Dial{
			views.DialOn("turns", &season.Turns, 1, 50),
			views.DialOn("actions", &season.Actions, 1, 50),
			views.DialOn("spare", &season.Spare, 0, most),
			views.DialOn("goals", &season.Goals, 1, len(season.Pool)),
		}})
	}
	return groups
}
