package views

import (
	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game/lab"
)

// Teaching is what a game adds to show a class how it works. C, M and S are its
// settings, move and state.
type Teaching[C, M, S any] struct {
	XRay   func(S) XRay
	Lesson Lesson
	// Moments are those that the lesson names.
	Moments map[string]Moment[C, M, S]

	Lab Lab
	// Dials returns the lab's dials on some settings.
	Dials func(*C) []Dials
	// Usual returns the settings as they would be without the lab or a case.
	Usual func(C) C

	// The rest may be left out.

	// Strategies are those that the lab compares.
	Strategies func(C) []lab.Strategy[M, S]
	Cases      Cases
	// Coach advises on the move at hand.
	Coach func(Page, S) templ.Component
	// Reports are pages at /runs/{id}/{name}, made from a run's first state and its moves.
	Reports map[string]func(p Page, start S, moves []M) (templ.Component, error)
}
