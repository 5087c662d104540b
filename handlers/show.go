package handlers

import (
	"net/http"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// show answers GET /runs/{id}. The query fills in the page's forms, so that a
// stage can show what a move would do before it is made.
func (m *mounted[C, M, S]) show(r runRequest) error {
	r.page.Form = queryFields(r)
	return m.sendRun(r, http.StatusOK)
}

// sendRun answers with the run as it stands.
func (m *mounted[C, M, S]) sendRun(r runRequest, status int) error {
	var page rendering
	if err := m.table.Show(r.ctx(), r.actor, r.id, m.renderRun(r, &page)); err != nil {
		return err
	}
	return page.send(r, status)
}

// renderRun returns a function that renders a run: the stage alone for htmx,
// or else the whole page.
func (m *mounted[C, M, S]) renderRun(r runRequest, into *rendering) func(game.Run, S) error {
	return func(run game.Run, state S) error {
		p := r.page
		if p.Run = &run; r.Request().Method != http.MethodGet {
			p.Path = views.RunPath(run.ID)
		}
		contest, err := r.server.hall.Contest(r.ctx(), run.Contest)
		if err != nil {
			return err
		}
		if p.Contest, err = r.server.contestView(r.ctx(), contest, run); err != nil {
			return err
		}
		if contest.Halted() && !run.Over() {
			p.Instead = views.Halted(p)
		}
		if run.Over() {
			if p.Best, err = r.server.hall.Best(r.ctx(), run); err != nil {
				return err
			}
		}
		if err := r.server.switchAids(r, &p, contest, r.actor); err != nil {
			return err
		}
		if isHTMX(r) {
			return into.of(r.ctx(), m.stage(p, state))
		}
		return into.of(r.ctx(), views.Play(p, m.stage(p, state)))
	}
}

// list answers GET /runs/{id}/{list}, with one of the game's lists or reports.
func (m *mounted[C, M, S]) list(r runRequest) error {
	if write, found := m.kit.Teaching.Reports[r.Param("list")]; found {
		return m.report(r, write)
	}
	list, found := m.kit.Lists[r.Param("list")]
	if !found {
		return play.ErrNotFound
	}
	var page rendering
	err := m.table.Show(r.ctx(), r.actor, r.id, func(run game.Run, state S) error {
		r.page.Run = &run
		return page.of(r.ctx(), list(r.page, state, pageNumber(r)))
	})
	if err != nil {
		return err
	}
	return page.send(r, http.StatusOK)
}
