package views

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// Lesson is five minutes on the idea behind a game. A reader steps through its
// slides alone, or a host presents them in a room. Its texts are "learn.<game>.…".
type Lesson struct {
	// Middle is the game's own slides, between the diagram and the table of terms.
	Middle  []Slide
	Diagram Diagram
	// Examples names a declaration for each of the [Terms] that the game shows.
	Examples map[string]string
	// Exercise is the moment to play in the exercise.
	Exercise     string
	Requirements []Requirement
	// Facts fill the placeholders of all its texts.
	Facts []text.Arg
}

// Terms are the words of Java and C# that every lesson translates.
var Terms = []string{"private", "abstract", "interface", "factory", "exception", "javadoc"}

// Requirement is one of a game's fixed requirements, with what meets it: a
// moment, or else the Path of a page, and declarations of the rules.
type Requirement struct {
	ID, Moment, Path string
	Sources          []string
}

// Slide is one step of a lesson. It has a Body, or else a Moment.
type Slide struct {
	ID   string
	Body func(Page, Topic) templ.Component
	// Moment is asked about, or on the slide after that, Revealed.
	Moment   string
	Revealed bool
}

// Predict returns two slides for each moment: its question and its answer.
func Predict(moments ...string) (slides []Slide) {
	for _, moment := range moments {
		slides = append(slides, Slide{ID: moment, Moment: moment}, Slide{ID: moment + "-why", Moment: moment, Revealed: true})
	}
	return slides
}

// Read returns a slide with a paragraph and some of the rules' source.
func Read(id string, names ...string) Slide {
	return Slide{ID: id, Body: func(p Page, t Topic) templ.Component {
		return templ.Join(Paragraph(t.T(p, id)), Code(p, t.Game.Name, names...))
	}}
}

// Topic is a game with its lesson.
type Topic struct {
	Game Game
	Lesson
}

// Slides returns the whole lesson.
func (t Topic) Slides() []Slide {
	return slices.Concat(
		[]Slide{{ID: "idea", Body: idea}, {ID: "diagram", Body: diagram}},
		t.Middle,
		[]Slide{{ID: "terms", Body: terms}, {ID: "exercise", Body: exercise}, {ID: "checklist", Body: checklist}},
	)
}

// Path returns the address of the lesson, followed by suffix.
func (t Topic) Path(suffix string) string { return "/learn/" + t.Game.Name + suffix }

// T returns one of the lesson's texts.
func (t Topic) T(p Page, id string, facts ...text.Arg) string {
	return p.T("learn."+t.Game.Name+"."+id, slices.Concat(facts, t.Facts)...)
}

// Title returns a slide's heading: the game's own, or else the one that all lessons share.
func (t Topic) Title(p Page, s Slide) string {
	switch {
	case s.Moment != "":
		return t.T(p, s.Moment+".title")
	case p.Has("learn." + s.ID + ".title"):
		return p.T("learn." + s.ID + ".title")
	}
	return t.T(p, s.ID+".title")
}

// Moment is a run that has been prepared up to one telling move.
type Moment[C, M, S any] struct {
	Settings C
	Seed     string
	Lead     []M
	Move     M
	// Decider is the target of the call whose source is open after the move.
	Decider string

	// A moment to predict has Choices. Outcome reads from the state after the
	// move which one came true, so that no lesson can disagree with the rules.
	Choices []string
	Outcome func(S) string
	Facts   []text.Arg
}

// Shown is a [Moment] of any game, before its move or after it.
type Shown struct {
	Run   game.Run
	Stage func(Page) templ.Component
	XRay  XRay
	// Refusal is why the rules did not take the move, or nil.
	Refusal *game.Refusal
	Choices []string
	// Answer is "" before the move.
	Answer string
	Facts  []text.Arg
}

// Options returns what can be predicted, in words.
func (t Topic) Options(p Page, shown Shown) (options []Option) {
	for _, choice := range shown.Choices {
		options = append(options, Option{ID: choice, Label: t.T(p, "choice."+choice)})
	}
	return options
}
