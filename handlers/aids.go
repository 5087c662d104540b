package handlers

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// aidKey is what ?xray= or ?coach= must say to switch an aid on. The switch is
// remembered like the language, but for that one run, or park, alone.
func aidKey(id game.RunID) string { return string(play.RunTopic(id)) }

// switchAids tells a run's page which aids are on; a sealed run has none. If the
// viewer owns the run and can still play it, an aid first marks it as assisted.
func (s *Server) switchAids(c echo.Context, p *views.Page, contest play.Contest, viewer play.Actor) error {
	if contest.Sealed() {
		return nil
	}
	g, _ := s.game(p.Run.ID.Game())
	key, hasCoach := aidKey(p.Run.ID), g.coached()
	on := func(aid string) bool { return s.preference(c, aid, among(key, "off")) == key }
	p.Aids = views.Aids{
		Key: key, XRay: on("xray"), Coach: hasCoach && on("coach"), HasCoach: hasCoach,
		Marks: viewer.Player == p.Run.Owner && !p.Run.Assisted && !p.Run.Over(),
	}
	if !p.Aids.Any() || !p.Aids.Marks {
		return nil
	}
	p.Run.Assisted, p.Aids.Marks = true, false
	return s.hall.Assist(c.Request().Context(), viewer, p.Run.ID)
}

func (m *mounted[C, M, S]) coached() bool { return m.kit.Teaching.Coach != nil }

// stage shows a state, with the aids that are on beside it.
func (m *mounted[C, M, S]) stage(p views.Page, state S) templ.Component {
	if !p.Aids.Any() {
		return m.kit.Stage(p, state)
	}
	var panels []templ.Component
	if p.Aids.Coach {
		panels = append(panels, m.kit.Teaching.Coach(p, state))
	}
	if p.Aids.XRay {
		panels = append(panels, views.XRayPanel(p, m.kit.Teaching.XRay(state)))
	}
	return views.Aided(m.kit.Stage(p, state), panels...)
}
