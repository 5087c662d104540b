package space

// The allies. Nothing can hurt them, and they leave after a while.
const (
	// Wingman flies above the ship, with a single gun.
	Wingman Name = "wingman"
	// Spreader flies below it, and shoots three ways.
	Spreader Name = "spreader"
)

// Where allies fly, seen from the ship.
const (
	escortBehind = 10 * Pixel
	escortBeside = 34 * Pixel
)

// escort is what both allies have in common.
type escort struct{ Folk }

func newEscort(stats Stats) escort { return escort{newFolk(stats, Ally)} }

// follow flies to a place beside the ship, or away once the time is up. It
// reports whether to shoot.
func (e *escort) follow(sky *Sky, beside int) bool {
	if e.age >= e.stats.Stay {
		e.Velocity = Vector{X: -e.stats.Speed}
		return false
	}
	post := sky.ship.At.Plus(Vector{-escortBehind, beside})
	post.Y = clamp(post.Y, e.Radius, Height-e.Radius)
	way, speed := post.Minus(e.At), e.stats.Speed
	e.Velocity = Vector{clamp(way.X/3, -speed, speed), clamp(way.Y/3, -speed, speed)}
	return e.loaded()
}

type wingman struct{ escort }

func (w *wingman) Act(sky *Sky) {
	if w.follow(sky, -escortBeside) {
		sky.shoot(w.At, 0)
	}
}

type spreader struct{ escort }

func (s *spreader) Act(sky *Sky) {
	if s.follow(sky, escortBeside) {
		for _, slant := range []int{-s.stats.Agility, 0, s.stats.Agility} {
			sky.shoot(s.At, slant)
		}
	}
}
