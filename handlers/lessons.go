package handlers

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

func (m *mounted[C, M, S]) topic() views.Topic {
	return views.Topic{Game: m.kit.View, Lesson: m.kit.Teaching.Lesson}
}

// prepared plays one of the lesson's moments through the real rules: up to its
// move, or with it. Nothing is stored.
func (m *mounted[C, M, S]) prepared(name string, played bool) (views.Shown, error) {
	moment, rules := m.kit.Teaching.Moments[name], m.table.Rules()
	state, err := rules.Replay(rules.Version, moment.Settings, dice.SeedFrom(moment.Seed), moment.Lead)
	if err != nil {
		return views.Shown{}, err
	}
	shown := views.Shown{
		Run:     game.Run{ID: game.RunID(rules.Name + "-lesson"), Moves: len(moment.Lead)},
		Stage:   func(p views.Page) templ.Component { return m.kit.Stage(p, state) },
		Choices: moment.Choices, Facts: moment.Facts,
	}
	if played {
		err := state.Apply(moment.Move)
		shown.XRay = m.kit.Teaching.XRay(state)
		shown.XRay.Open = moment.Decider
		if refusal, refused := game.AsRefusal(err); refused {
			shown.Refusal, shown.XRay.Calls = &refusal, nil // those are of the move before
		} else if err != nil {
			return views.Shown{}, err
		}
		if moment.Outcome != nil {
			shown.Answer = moment.Outcome(state)
		}
	}
	shown.Run.Summary = state.Summary()
	return shown, nil
}

// showing readies one of a game's slides.
func showing(g Game, at int) (s views.Showing, err error) {
	slides := g.topic().Slides()
	at = min(at, len(slides)-1) // a room may be from a version with a longer lesson
	s = views.Showing{Topic: g.topic(), At: at, Slide: slides[at]}
	if s.Slide.Moment != "" {
		s.Shown, err = g.prepared(s.Slide.Moment, s.Slide.Revealed)
	}
	return s, err
}

// showSlide answers GET /learn/{game} and GET /learn/{game}/{slide}.
func (m *mounted[C, M, S]) showSlide(s *Server, c echo.Context) error {
	at := slices.IndexFunc(m.topic().Slides(), func(slide views.Slide) bool { return c.Param("slide") == "" || slide.ID == c.Param("slide") })
	if at < 0 {
		return play.ErrNotFound
	}
	slide, err := showing(m, at)
	if err != nil {
		return err
	}
	p := s.page(c)
	p.Form, slide.Guess = c.QueryParams(), c.QueryParam("guess")
	return send(c, http.StatusOK, views.LessonPage(p, slide))
}

// showRequirement answers GET /learn/{game}/requirements/{requirement}.
func (m *mounted[C, M, S]) showRequirement(s *Server, c echo.Context) (err error) {
	topic := m.topic()
	at := slices.IndexFunc(topic.Requirements, func(r views.Requirement) bool { return r.ID == c.Param("requirement") })
	if at < 0 {
		return play.ErrNotFound
	}
	var shown views.Shown
	if moment := topic.Requirements[at].Moment; moment != "" {
		if shown, err = m.prepared(moment, true); err != nil {
			return err
		}
	}
	return send(c, http.StatusOK, views.RequirementPage(s.page(c), topic, topic.Requirements[at], shown))
}

// playMoment answers POST /learn/{game}/moments/{moment} with a run at that moment.
func (m *mounted[C, M, S]) playMoment(s *Server, c echo.Context) error {
	moment, known := m.kit.Teaching.Moments[c.Param("moment")]
	if !known {
		return play.ErrNotFound
	}
	return m.startXRayed(s, c, moment.Seed, moment.Settings, moment.Lead)
}

// startXRayed starts an assisted run, and sends the visitor to it with X-ray on.
func (m *mounted[C, M, S]) startXRayed(s *Server, c echo.Context, seed string, settings C, lead []M) error {
	run, err := m.startAssisted(s, c, dice.SeedFrom(seed), settings, lead)
	if err != nil {
		return err
	}
	return s.redirect(c, views.RunPath(run.ID)+"?xray="+aidKey(run.ID))
}
