package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// share answers POST /runs/{id}/share.
func share(r runRequest) error {
	form, err := readForm(r)
	if err != nil {
		return err
	}
	switch form.Text("kind") {
	case "", "replay":
		token, err := r.server.hall.Share(r.ctx(), r.actor, r.id)
		if err != nil {
			return err
		}
		return r.server.redirect(r, "/replays/"+token)
	case "challenge":
		contest, err := r.server.hall.Challenge(r.ctx(), r.actor, r.id)
		if err != nil {
			return err
		}
		return r.server.redirect(r, contestPath(contest))
	}
	return game.Refusal{Code: game.ErrUnknownChoice, Field: "kind"}
}

// sendReplay shows a run at the move that the address asks for. Without one it
// follows a live link, and shows any other run from its start.
func (s *Server) sendReplay(c echo.Context, run game.Run, replay views.Replay) error {
	g, _ := s.game(run.ID.Game())
	p := s.page(c)
	replay.Total, replay.Version = run.Moves, views.Version(run)
	n, err := strconv.Atoi(c.QueryParam("n"))
	if err != nil && replay.Live || n >= run.Moves {
		n, replay.Following = run.Moves, true
	}
	replay.N = max(n, 0)
	if c.QueryParams().Has("reel") {
		return sendReel(c, g, run, replay.N)
	}
	at, err := g.stillOf(c.Request().Context(), p, run, replay.N)
	if err != nil {
		return err
	}
	contest, err := s.hall.Contest(c.Request().Context(), run.Contest)
	if p.Run = &run; err == nil {
		err = s.switchAids(c, &p, contest, actor(c))
	}
	if err != nil {
		return err
	}
	at.run.Assisted = p.Run.Assisted
	p.Run, p.Replaying = &at.run, true
	if !p.Aids.Any() { // an aid needs a still for each move
		replay.Film = at.film
	}
	p.Instead = views.Scrubber(p, replay)
	stage := views.Watched(p, replay, at.stage(p))
	if isHTMX(c) {
		return send(c, http.StatusOK, stage)
	}
	p.Preview = s.preview(c, run.ID.Game(), replay.Title)
	return send(c, http.StatusOK, views.ReplayPage(p, replay, stage))
}

func sendReel(c echo.Context, g Game, run game.Run, n int) error {
	reel, err := g.reel(c.Request().Context(), run, n)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.JSONBlob(http.StatusOK, reel)
}

// ownReplay answers GET /runs/{id}/replay, which even a sealed run has.
func ownReplay(r runRequest) error {
	run, err := r.server.hall.Run(r.ctx(), r.actor, r.id)
	if err != nil {
		return err
	}
	path := views.RunPath(run.ID)
	return r.server.sendReplay(r, run, views.Replay{Path: path + "/replay", Back: path, Title: r.page.T("replay.yours")})
}

// withShared makes a handler of something about a replay link's run.
func (s *Server) withShared(handle func(c echo.Context, run game.Run, path string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		run, err := s.hall.Shared(c.Request().Context(), c.Param("token"))
		if err != nil {
			return gone(err)
		}
		return handle(c, run, "/replays/"+c.Param("token"))
	}
}

// showReplay answers GET /replays/{token}.
func (s *Server) showReplay(c echo.Context, run game.Run, path string) error {
	name, err := s.hall.Nickname(c.Request().Context(), run.Owner)
	if err != nil {
		return err
	}
	p := s.page(c)
	replay := views.Replay{
		Path: path, Link: s.link(c, path), Live: !run.Over(), Mine: actor(c).Player == run.Owner,
		Title: p.T("replay.title", text.Str("name", name), text.Str("game", p.T(run.ID.Game()+".title")), text.N(run.Score)),
	}
	return s.sendReplay(c, run, replay)
}

// streamReplay answers GET /replays/{token}/stream.
func (s *Server) streamReplay(c echo.Context, run game.Run, _ string) error {
	return s.stream(c, play.RunTopic(run.ID), func() (string, error) {
		run, err := s.hall.Shared(c.Request().Context(), c.Param("token"))
		return views.Version(run), err
	})
}

// fork answers POST /replays/{token}/fork, whose field n says from where.
func (s *Server) fork(c echo.Context, run game.Run, _ string) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	n, err := form.Int("n")
	if err != nil || n < 0 {
		return errBadMoveNumber
	}
	record, err := s.hall.Record(c.Request().Context(), play.Actor{Player: run.Owner}, run.ID, n)
	if err != nil {
		return err
	}
	return s.restore(c, record)
}

// revokeReplay answers POST /replays/{token}/revoke.
func (s *Server) revokeReplay(c echo.Context, run game.Run, _ string) error {
	if err := s.hall.Unshare(c.Request().Context(), actor(c), c.Param("token")); err != nil {
		return err
	}
	s.hall.Notify(play.RunTopic(run.ID))
	return s.redirect(c, views.RunPath(run.ID))
}
