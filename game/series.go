package game

import "slices"

// SeriesLength is the most points that a [Series] gives.
const SeriesLength = 100

// Point is a value at a step, where the first step is 0.
type Point struct{ Step, Value int }

// Series follows one number through a whole run, in bounded space: whenever it
// fills up, it drops every other point. The zero Series is empty and ready.
type Series struct {
	kept  []Point
	last  Point
	steps int
	// halvings counts how often points were dropped; one step in
	// 2^halvings is kept.
	halvings int
	muted    bool
}

// Add records the value at the next step.
func (s *Series) Add(value int) {
	if s.muted {
		return
	}
	s.last = Point{Step: s.steps, Value: value}
	s.steps++
	if s.skips(s.last) {
		return
	}
	s.kept = append(s.kept, s.last)
	if len(s.kept) == SeriesLength {
		s.halvings++
		s.kept = slices.DeleteFunc(s.kept, s.skips)
	}
}

// Mute makes the series ignore all further values.
func (s *Series) Mute() { s.muted = true }

func (s *Series) skips(p Point) bool { return p.Step%(1<<s.halvings) != 0 }

// Points returns a copy of the points, always with the first and the latest.
func (s *Series) Points() []Point {
	points := slices.Clone(s.kept)
	if s.skips(s.last) {
		points = append(points, s.last)
	}
	return points
}
