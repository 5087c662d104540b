package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// withChallenge makes a handler of something about a challenge.
func (s *Server) withChallenge(handle func(echo.Context, play.Contest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		contest, err := s.hall.Contest(c.Request().Context(), game.ContestID(c.Param("token")))
		if err != nil {
			return err
		}
		if contest.Kind != play.Challenge {
			return errLinkGone
		}
		return handle(c, contest)
	}
}

// showChallenge answers GET /challenges/{token}.
func (s *Server) showChallenge(c echo.Context, contest play.Contest) error {
	ctx, p, me := c.Request().Context(), s.page(c), actor(c).Player
	board, entries, err := s.board(c, contest)
	if err != nil {
		return err
	}
	challenge := views.Challenge{Board: board, Mine: contest.Owner == me}
	if challenge.Sender.Name, err = s.hall.Nickname(ctx, contest.Owner); err != nil {
		return err
	}
	if rematch, err := s.hall.FindRematch(ctx, contest); err != nil {
		return err
	} else if rematch.ID != "" {
		challenge.Rematch = contestPath(rematch)
	}

	// A finished player is compared with the sender, and the sender with the best.
	var mine, rival play.Entry
	for i, entry := range entries {
		challenge.Standings[i].Path = board.Path + "?with=" + string(entry.Run) + "#versus"
		if entry.Player == contest.Owner {
			challenge.Sender = standing(entry, actor(c))
		}
		asked := string(rival.Run) == c.QueryParam("with") && rival.Run != ""
		switch {
		case entry.Player == me:
			mine = entry
		case entry.Over() && !asked && (rival.Run == "" || entry.Player == contest.Owner || string(entry.Run) == c.QueryParam("with")):
			rival = entry
		}
	}
	if mine.Run != "" && mine.Over() && rival.Run != "" {
		if challenge.Versus, err = s.versus(ctx, p, contest.Game, mine, rival); err != nil {
			return err
		}
	}
	p.Preview = s.preview(c, contest.Game, challenge.Title(p))
	return send(c, http.StatusOK, views.ChallengePage(p, challenge))
}

// rematch answers POST /challenges/{token}/rematch.
func (s *Server) rematch(c echo.Context, previous play.Contest) error {
	contest, err := s.hall.Rematch(c.Request().Context(), actor(c), previous)
	if err != nil {
		return err
	}
	return s.enter(c, contest)
}

// revokeChallenge answers POST /challenges/{token}/revoke.
func (s *Server) revokeChallenge(c echo.Context, contest play.Contest) error {
	if err := s.hall.Withdraw(c.Request().Context(), actor(c), contest.ID); err != nil {
		return err
	}
	return s.redirect(c, "/")
}
