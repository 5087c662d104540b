package space

import (
	"github.com/menagerie-arcade/menagerie/game/lab"
	"github.com/menagerie-arcade/menagerie/game/space"
	"github.com/menagerie-arcade/menagerie/views"
)

// Teaching shows how Space Folk works.
var Teaching = views.Teaching[space.Settings, space.Move, *space.Flight]{
	XRay: inspect, Lesson: lesson, Moments: moments,
	Lab:   views.Lab{Field: "difficulty", Labels: "space.difficulty.", Bases: []string{"normal", "easy", "hard"}, Games: 60},
	Dials: dials, Usual: usual, Strategies: lab.Pilots,
}

func usual(chosen space.Settings) space.Settings {
	s := space.Default(chosen.Difficulty)
	s.Step = chosen.Step
	return s
}

func dials(s *space.Settings) []views.Dials {
	const slowest, fastest = space.Pixel, 9 * space.Pixel
	groups := []views.Dials{
		{Title: "lab.space.ship", Dials: []views.Dial{
			views.DialOn("seconds", &s.Seconds, 5, 180),
			views.DialOn("thrust", &s.Thrust, 1, 3*space.Pixel),
			views.DialOn("reload", &s.Reload, 2, 90),
		}},
		{Title: "lab.space.sky", Dials: []views.Dial{
			views.DialOn("spawnTicks", &s.SpawnTicks, 4, 300),
			views.DialOn("pressure", &s.Pressure, 0, 100),
			views.DialOn("haste", &s.Haste, 0, 100),
			views.DialOn("bulletSpeed", &s.BulletSpeed, slowest, fastest),
			views.DialOn("powerUpTicks", &s.PowerUpTicks, space.TicksPerSecond, 900),
			views.DialOn("bounty", &s.Bounty, 1, 20),
		}},
	}
	for i := range s.Enemies {
		enemy := &s.Enemies[i]
		groups = append(groups, views.Dials{Title: "space.kind." + string(enemy.Name), Prefix: string(enemy.Name) + "-", Dials: []views.Dial{
			views.DialOn("speed", &enemy.Speed, slowest, fastest),
			views.DialOn("armour", &enemy.Armour, 1, 20),
			views.DialOn("points", &enemy.Points, 0, 1000),
		}})
	}
	return groups
}
