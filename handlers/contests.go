package handlers

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"reflect"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
)

// contestPath returns the page that a contest's players come from and go back to.
func contestPath(contest play.Contest) string {
	switch contest.Kind {
	case play.Challenge:
		return "/challenges/" + string(contest.ID)
	case play.Round:
		return roomPath(room.CodeOf(contest))
	default:
		return "/daily/" + contest.Game
	}
}

// terms reads a contest's settings, in the game's mode for contests.
func (m *mounted[C, M, S]) terms(form Form) (play.Terms, error) {
	fields := Form{Values: url.Values{}, thousands: form.thousands}
	maps.Copy(fields.Values, form.Values)
	maps.Copy(fields.Values, m.kit.Contest)
	settings, err := m.kit.Settings(fields)
	if err != nil {
		return play.Terms{}, err
	}
	return m.table.Terms(settings)
}

func (m *mounted[C, M, S]) enter(ctx context.Context, who play.Actor, contest play.Contest) (game.RunID, error) {
	return m.table.Enter(ctx, who, contest, m.tuned)
}

// enter sends the visitor to their one run in a contest.
func (s *Server) enter(c echo.Context, contest play.Contest) error {
	ctx := c.Request().Context()
	g, _ := s.game(contest.Game)
	who, err := s.enrol(c)
	if err != nil {
		return err
	}
	id, err := g.enter(ctx, who, contest)
	if err != nil {
		return err
	}
	if run, err := play.Optional(s.hall.Run(ctx, who, id)); err == nil && run.ID == "" {
		return errEntered
	}
	return s.redirect(c, views.RunPath(id))
}

func standing(entry play.Entry, visitor play.Actor) views.Standing {
	return views.Standing{Name: entry.Name, Summary: entry.Summary, Assisted: entry.Assisted, Mine: entry.Player == visitor.Player}
}

// board gathers what the page of a day or a challenge shows.
func (s *Server) board(c echo.Context, contest play.Contest) (board views.Board, entries []play.Entry, err error) {
	g, _ := s.game(contest.Game)
	board = views.Board{Game: g.view(), Path: contestPath(contest), Link: s.link(c, contestPath(contest))}
	if entries, err = s.hall.Entries(c.Request().Context(), contest.ID); err != nil {
		return board, nil, err
	}
	for _, entry := range entries {
		board.Standings = append(board.Standings, standing(entry, actor(c)))
		if entry.Player == actor(c).Player {
			board.Mine = standing(entry, actor(c))
		}
	}
	return board, entries, nil
}

// tuned reports whether settings are other than the set-up form could give.
func (m *mounted[C, M, S]) tuned(settings C) bool {
	return !reflect.DeepEqual(settings, m.kit.Teaching.Usual(settings))
}

// contestView returns what a run's page knows of its contest, which may be the zero one.
func (s *Server) contestView(ctx context.Context, contest play.Contest, run game.Run) (view views.Contest, err error) {
	if contest.ID == "" {
		return view, nil
	}
	view = views.Contest{Kind: string(contest.Kind), Path: contestPath(contest), Sealed: contest.Sealed()}
	if contest.Kind == play.Round && !run.Over() {
		view.Deadline = contest.Closes
	}
	if contest.Kind != play.Challenge || contest.Owner == run.Owner {
		return view, nil
	}
	sender, err := s.hall.Entry(ctx, play.Actor{Player: contest.Owner}, contest.ID)
	sender.Name = cmp.Or(sender.Name, play.GeneratedName(contest.Owner))
	view.Rival = standing(sender, play.Actor{})
	return view, err
}
