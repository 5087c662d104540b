// Package views renders what all games share: the layout, the home page, and
// the parts that a game's stage is built from. Each game's own pages are in a
// package below this one.
package views

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/static"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// Page is what any page knows about its request. Every component gets a copy,
// which it may change for those inside it, so it is kept small.
type Page struct {
	*Request
	// Run is the run on show, or nil.
	Run *game.Run
	// Instead stands in for the moves of a run that the visitor may only look at.
	// It is nil on a run that they play.
	Instead templ.Component
	// Form is what the player has put into a form that was not, or not yet,
	// accepted. Problem is why it was refused, or nil.
	Form    url.Values
	Problem *game.Refusal
	// HideSolutions keeps source code and written answers off the page.
	HideSolutions bool
}

// Request is the part of a [Page] that all its components share. Only handlers write to it.
type Request struct {
	*text.Language
	// Root is the path that the site stands under, such as "/games", or "".
	Root string
	// Path is where a GET request finds this page again, without Root.
	Path string
	// Theme is "light", "dark", or "" to follow the device.
	Theme string
	// NoKeys switches the letter shortcuts off.
	NoKeys bool

	// Best is the player's best in the run's game and mode. It is looked up only
	// once the run is over.
	Best    game.Run
	Aids    Aids
	Contest Contest
	Preview Preview
	// Replaying says that the run is shown as it was at one of its moves.
	Replaying bool
	// Extras stand below the run's stage, and are not replaced with it. They may be nil.
	Extras templ.Component
}

// In returns a page that knows nothing but its language.
func In(language *text.Language) Page { return Page{Request: &Request{Language: language}} }

// Game is how the shared pages present a game. Its name also finds its texts
// ("<name>.title" and so on), its stylesheet and its sheet of art.
type Game struct {
	Name string
	// Cover is the game's picture, as the content of a [Scene].
	Cover func(Page) templ.Component
	// Front is the game's set-up form and how to play.
	Front func(Page) templ.Component
	// RoundFields are the set-up fields that a teacher picks for a round, or nil.
	RoundFields func(Page) templ.Component
	// Guide returns the game's pages of the field guide.
	Guide func(Page) []Specimen
	// HasCases says that it has a page to try a case on.
	HasCases bool
	// Mode puts a summary's mode into words.
	Mode func(p Page, mode string) string
}

// URL returns the address of a path on this site.
func (p Page) URL(path string) string { return p.Root + path }

// RunPath returns the path of a run's play page.
func RunPath(id game.RunID) string { return "/runs/" + string(id) }

// Version changes whenever a run does. A page that has another is out of date.
func Version(run game.Run) string { return string(run.ID) + " " + strconv.Itoa(run.Moves) }

// RunURL returns the address of the run on show, followed by suffix.
func (p Page) RunURL(suffix string) string { return p.URL(RunPath(p.Run.ID) + suffix) }

// Static returns the address of a static file.
func (p Page) Static(name string) string { return p.Root + static.Path(name) }

// Art returns the address of one drawing on a sheet of art.
func (p Page) Art(sheet, id string) string {
	return p.Root + static.Folder + "art/" + sheet + ".svg#" + id // in one go, as a page has dozens
}

// With returns the address of this page with one query parameter set.
func (p Page) With(name, value string) string {
	target, err := url.Parse(p.URL(p.Path))
	if err != nil {
		target = &url.URL{Path: p.URL("/")}
	}
	query := target.Query()
	query.Set(name, value)
	target.RawQuery = query.Encode()
	return target.String()
}

// Value returns what the player has put into a field, or else the usual value.
func (p Page) Value(field, usual string) string {
	if p.Form.Has(field) {
		return p.Form.Get(field)
	}
	return usual
}

// Trim takes the spaces, visible or not, from around what was typed.
func Trim(typed string) string {
	return strings.TrimFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

// Faults reports whether the problem lies in that field.
func (p Page) Faults(field string) bool { return p.Problem != nil && p.Problem.Field == field }

// For returns the page as the form for one kind of move sees it: without the
// problem and the input of any other form.
func (p Page) For(move string) Page {
	if Trim(p.Form.Get("move")) != move {
		p.Problem, p.Form = nil, nil
	}
	return p
}

// Explain puts a refusal into words.
func (p Page) Explain(r game.Refusal) string {
	return p.T("error."+string(r.Code), text.N(r.N), text.Int("min", r.Min), text.Int("max", r.Max))
}

// Translate returns an SVG transform that moves a drawing.
func Translate(x, y int) string { return "translate(" + strconv.Itoa(x) + " " + strconv.Itoa(y) + ")" }
