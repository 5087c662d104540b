package space

// The enemies.
const (
	// Drifter sways up and down, and cares for nothing.
	Drifter Name = "drifter"
	// Hunter homes in on the ship.
	Hunter Name = "hunter"
	// Gunner hangs back and shoots at the ship.
	Gunner Name = "gunner"
)

// swayTicks is how long a drifter goes one way.
const swayTicks = 40

type drifter struct{ Folk }

// Act sways, first towards the middle so that it never leaves the field.
func (d *drifter) Act(sky *Sky) {
	switch {
	case d.age == 0 && d.At.Y < Height/2:
		d.Velocity.Y = d.stats.Agility
	case d.age == 0:
		d.Velocity.Y = -d.stats.Agility
	case d.age%swayTicks == 0:
		d.Velocity.Y = -d.Velocity.Y
	}
	d.Velocity.X = -sky.hurried(d.stats.Speed)
}

type hunter struct{ Folk }

// Act steers for the ship until it is past.
func (h *hunter) Act(sky *Sky) {
	h.Velocity = Vector{X: -sky.hurried(h.stats.Speed)}
	if h.At.X > sky.ship.At.X {
		h.Velocity.Y = clamp(sky.ship.At.Y-h.At.Y, -h.stats.Agility, h.stats.Agility)
	}
}

type gunner struct{ Folk }

// Act creeps forwards while it has a fair shot, and then makes off.
func (g *gunner) Act(sky *Sky) {
	g.Velocity = Vector{X: -sky.hurried(g.stats.Speed)}
	if g.At.X >= sky.firingLine() && g.At.X <= Width {
		g.Velocity.X /= 3
		if g.loaded() {
			sky.shootAtShip(g.At)
		}
	}
}
