package handlers

import (
	"context"
	"net/http"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/views"
)

// report answers with a page that plays a run again, such as the coach's review.
// It goes by the run's record, which a sealed run does not give out.
func (m *mounted[C, M, S]) report(r runRequest, write func(views.Page, S, []M) (templ.Component, error)) error {
	var page rendering
	hall := r.server.hall
	err := hall.InTurn(r.ctx(), func(ctx context.Context) error {
		run, err := hall.Run(ctx, r.actor, r.id)
		if r.page.Run = &run; err != nil {
			return err
		}
		record, err := hall.Record(ctx, r.actor, r.id, r.page.Run.Moves)
		if err != nil {
			return err
		}
		moves, err := m.table.Decode(r.id, record.Moves)
		if err != nil {
			return err
		}
		start, err := m.table.Replay(ctx, r.actor, r.id, 0, nil)
		if err != nil {
			return err
		}
		written, err := write(r.page, start, moves)
		if err != nil {
			return err
		}
		return page.of(ctx, written)
	})
	if err != nil {
		return err
	}
	return page.send(r, http.StatusOK)
}
