package space

import "cmp"

// Vector is a place, or a movement in one tick.
type Vector struct{ X, Y int }

// Plus returns the sum of two vectors.
func (v Vector) Plus(other Vector) Vector { return Vector{v.X + other.X, v.Y + other.Y} }

// Minus returns the difference of two vectors.
func (v Vector) Minus(other Vector) Vector { return Vector{v.X - other.X, v.Y - other.Y} }

// Times returns the vector n times over.
func (v Vector) Times(n int) Vector { return Vector{v.X * n, v.Y * n} }

func (v Vector) dot(other Vector) int64 { return int64(v.X)*int64(other.X) + int64(v.Y)*int64(other.Y) }

// Length returns the vector's length, rounded down.
func (v Vector) Length() int {
	// Newton's method, from a guess that is never too small.
	square, root := v.dot(v), int64(abs(v.X)+abs(v.Y))
	for root*root > square {
		root = (root + square/root) / 2
	}
	return int(root)
}

// resized returns the nearest vector that has the same direction and that length.
func (v Vector) resized(length int) Vector {
	own := max(v.Length(), 1)
	rounded := func(n int) int { return (2*n*length + own*cmp.Compare(n, 0)) / (2 * own) }
	return Vector{rounded(v.X), rounded(v.Y)}
}

// Body is a moving circle.
type Body struct {
	At, Velocity Vector
	Radius       int
}

// Touches reports whether two bodies meet at any moment of the next tick, not
// only at its ends, so that nothing fast can tunnel through something small.
func (b Body) Touches(other Body) bool {
	// Seen from b, the other moves along a segment. Find its nearest point.
	from, along := other.At.Minus(b.At), other.Velocity.Minus(b.Velocity)
	reach := int64(b.Radius + other.Radius)
	closing, span := -from.dot(along), along.dot(along)
	switch {
	case closing <= 0:
		return from.dot(from) <= reach*reach
	case closing >= span:
		to := from.Plus(along)
		return to.dot(to) <= reach*reach
	}
	cross := from.dot(Vector{along.Y, -along.X})
	return cross*cross <= reach*reach*span
}

// Over returns the body with so many ticks of its movement in one.
func (b Body) Over(ticks int) Body {
	b.Velocity = b.Velocity.Times(ticks)
	return b
}

func (b *Body) move() { b.At = b.At.Plus(b.Velocity) }

// gone reports whether the body has left the field for good. Newcomers wait
// beyond the far edge, moving inwards.
func (b Body) gone() bool {
	return b.At.X < -b.Radius || b.At.Y < -b.Radius || b.At.Y > Height+b.Radius || b.At.X > Width && b.Velocity.X > 0
}

func abs(n int) int { return max(n, -n) }

func clamp(n, low, high int) int { return min(max(n, low), high) }
