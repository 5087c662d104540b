package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// aidKey is what ?xray= or ?coach= must say to switch an aid on. The switch is
// remembered like the language, but for that one run, or park, alone.
func aidKey(id game.RunID) string { return string(play.RunTopic(id)) }

// switchAids tells the page of a run that is not sealed which aids are on. If the
// viewer owns the run and can still play it, an aid first marks it as assisted.
func (s *Server) switchAids(c echo.Context, p *views.Page, hasCoach bool, viewer play.Actor) error {
	key := aidKey(p.Run.ID)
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

// report answers GET /runs/{id}/{report}, unless the run is sealed.
func (m *mounted[C, M, S]) report(r runRequest) (err error) {
	report, found := m.kit.Teaching.Reports[r.Param("list")]
	if !found {
		return play.ErrNotFound
	}
	hall := r.server.hall
	if r.page.Run, err = hall.Run(r.ctx(), r.actor, r.id); err != nil {
		return err
	}
	if contest, err := hall.Contest(r.ctx(), r.page.Run.Contest); err != nil {
		return err
	} else if contest.Sealed() {
		return play.ErrSealed
	}
	var moves []M
	if _, err := m.table.Replay(r.ctx(), r.actor, r.id, r.page.Run.Moves, func(move M, _ S) { moves = append(moves, move) }); err != nil {
		return err
	}
	start, err := m.table.Replay(r.ctx(), r.actor, r.id, 0, nil)
	if err != nil {
		return err
	}
	page, err := report(r.page, start, moves)
	if err != nil {
		return err
	}
	return send(r, http.StatusOK, page)
}
