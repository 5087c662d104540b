package handlers

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

// ballot returns the option that a form picks, if the form is for the move at hand.
func (s *Server) ballot(c echo.Context, r room.Room, form Form) (at still, picked views.Option, err error) {
	now, err := s.activity(c, r)
	if err != nil {
		return at, picked, err
	}
	if at, err = s.voted(c, s.page(c), now.vote); err != nil {
		return at, picked, err
	}
	if n, err := form.Int("n"); err != nil || n != at.run.Moves || form.Text("run") != string(at.run.ID) {
		return at, picked, play.ErrStale
	}
	i := slices.IndexFunc(at.options, func(option views.Option) bool { return option.ID == form.Text("choice") })
	if i < 0 {
		return at, picked, game.ErrUnknownChoice
	}
	return at, at.options[i], nil
}

// vote answers POST /rooms/{code}/moves.
func (s *Server) vote(c echo.Context, student room.Student) error {
	return s.inRoomForm(c, student.Visit, func(form Form) error {
		at, picked, err := s.ballot(c, student.Room, form)
		if err != nil {
			return err
		}
		return student.CastVote(c.Request().Context(), at.run.Moves, picked.ID)
	})
}

func (s *Server) startVote(c echo.Context, host room.Host, form Form) error {
	g, terms, err := s.chosenTerms(form)
	if err != nil {
		return err
	}
	if !g.votable() {
		return game.Refusal{Code: errNotVotable, Field: "game"}
	}
	terms.Seed = dice.NewSeed()
	run, err := g.restore(c.Request().Context(), host.Actor(), play.Record{Terms: terms}, false)
	if err != nil {
		return err
	}
	return host.StartVote(c.Request().Context(), run.ID)
}

// playVote plays the option that the host picks: the class's, or their own.
func (s *Server) playVote(c echo.Context, host room.Host, form Form) error {
	at, picked, err := s.ballot(c, host.Room, form)
	if err != nil {
		return err
	}
	g, _ := s.game(at.run.ID.Game())
	return host.Announce(g.play(c.Request().Context(), host.Actor(), at.run.ID, at.run.Moves, Form{Values: picked.Fields}))
}

// voting is the projector's stage. The aids that the host switches on show there, and on no phone.
func (s *Server) voting(c echo.Context, p views.Page, desk view.Desk, o overview) (templ.Component, error) {
	at, err := s.voted(c, p, o.vote)
	if err != nil {
		return nil, err
	}
	if p.Run = &at.run; !p.Form.Has("choice") && !p.Form.Has("address") {
		p.Problem = nil // it belongs to a form below the stage
	}
	if err := s.switchAids(c, &p, play.Contest{}, actor(c)); err != nil {
		return nil, err
	}
	p.Instead = view.Bars(p, desk, view.Vote{Path: desk.Path + "/moves", Run: at.run, Options: at.options, Tally: o.tally})
	return view.Voting(p, desk, views.Themed(p, at.run.ID.Game(), at.stage(p))), nil
}

// voted returns the shared run of a vote as it stands.
func (s *Server) voted(c echo.Context, p views.Page, run game.Run) (still, error) {
	g, known := s.game(run.ID.Game())
	if !known {
		return still{}, play.ErrStale // the vote has ended
	}
	return g.stillOf(c.Request().Context(), p, run, run.Moves)
}
