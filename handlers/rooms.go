package handlers

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

func roomPath(code room.Code) string { return "/rooms/" + string(code) }

func (s *Server) roomRoutes() {
	e := s.echo
	e.POST("/rooms", s.createRoom, s.visit)
	e.Match(read, "/rooms", s.findRoom, s.visit)
	e.Match(read, "/rooms/:code", s.inRoom(s.showRoom), s.visit)
	e.GET("/rooms/:code/stream", s.inRoom(s.streamRoom), s.visit)
	e.POST("/rooms/:code/join", s.inRoom(s.join), s.visit)
	e.POST("/rooms/:code/play", s.inRoom(s.playRound), s.visit)
	e.POST("/rooms/:code/moves", s.inRoom(s.vote), s.visit)
	e.POST("/rooms/:code/predict", s.inRoom(s.predict), s.visit)
	e.GET("/runs/:id/round", s.byCurrentRun(followRound), s.visit)
	s.hostRoutes()
}

// createRoom answers POST /rooms.
func (s *Server) createRoom(c echo.Context) error {
	who, err := s.enrol(c)
	if err != nil {
		return err
	}
	created, err := s.rooms.Create(c.Request().Context(), who, s.site.local(c.Request()))
	if err != nil {
		return err
	}
	return s.redirect(c, roomPath(created.Code)+"/host")
}

// lookUp finds a room by a typed code. Wrong codes use up an address's guesses.
// Without any left, no stranger learns whether a code is right, but those who
// are already in a room never notice.
func (s *Server) lookUp(c echo.Context, typed string) (room.Visit, error) {
	visit, err := s.rooms.Visit(c.Request().Context(), room.ParseCode(typed), actor(c))
	if visit.IsHost || visit.Member.Seat > 0 {
		return visit, err
	}
	cost := 0
	if err != nil {
		cost = 1
	}
	if tooMany := s.spend(c, s.guesses, address(c), cost); tooMany != nil {
		return room.Visit{}, tooMany
	}
	return visit, err
}

// findRoom answers GET /rooms?code=, from the home page's box.
func (s *Server) findRoom(c echo.Context) error {
	visit, err := s.lookUp(c, c.QueryParam("code"))
	if err != nil {
		return s.noRoom(c, c.QueryParam("code"), err)
	}
	return s.redirect(c, roomPath(visit.Code))
}

// noRoom gives a mistyped code back, to be corrected.
func (s *Server) noRoom(c echo.Context, typed string, err error) error {
	if refusal, status := classify(err); refusal.Code == room.ErrNoRoom && !isHTMX(c) {
		return s.sendHome(c, status, &refusal, Form{"code": {typed}})
	}
	return err
}

func (s *Server) inRoom(handle func(echo.Context, room.Visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		typed, err := url.PathUnescape(c.Param("code"))
		if err != nil {
			typed = c.Param("code")
		}
		visit, err := s.lookUp(c, typed)
		if err != nil {
			return s.noRoom(c, typed, err)
		}
		return handle(c, visit)
	}
}

// activity is what is going on in a room: a round, a vote, or neither.
type activity struct {
	round play.Contest
	vote  game.Run
}

func (s *Server) activity(c echo.Context, r room.Room) (a activity, err error) {
	ctx := c.Request().Context()
	if r.Vote != "" {
		a.vote, err = s.hall.Run(ctx, r.Actor(), r.Vote)
		return a, err
	}
	a.round, err = s.hall.Contest(ctx, r.Round)
	return a, err
}

func (a activity) version(r room.Room) string {
	return fingerprint(r.Revision, a.round.Closed(), a.vote.Moves)
}

// showRoom answers GET /rooms/{code}.
func (s *Server) showRoom(c echo.Context, visit room.Visit) error {
	if c.QueryParams().Has("joined") && len(c.Cookies()) == 0 {
		return errNoCookie
	}
	return s.sendRoom(c, visit, s.page(c), http.StatusOK)
}

func (s *Server) sendRoom(c echo.Context, visit room.Visit, p views.Page, status int) error {
	p.Path = roomPath(visit.Code)
	seat := view.Seat{Code: string(visit.Code), Name: visit.Member.Name, TypedNames: visit.TypedNames, Locked: visit.Locked, IsHost: visit.IsHost}
	switch {
	case visit.Member.Removed:
		return room.ErrRemoved
	case visit.Member.Seat == 0:
		return send(c, status, view.Door(p, seat))
	}
	now, err := s.activity(c, visit.Room)
	if err != nil {
		return err
	}
	inside, err := s.studentStage(c, p, visit, now, seat)
	if err != nil {
		return err
	}
	stage := views.Versioned(now.version(visit.Room), p.URL(p.Path), inside)
	if isHTMX(c) {
		return send(c, status, stage)
	}
	return send(c, status, view.Student(p, seat, stage))
}

func (s *Server) studentStage(c echo.Context, p views.Page, visit room.Visit, now activity, seat view.Seat) (templ.Component, error) {
	ctx := c.Request().Context()
	if visit.Lecture != "" {
		return s.audience(c, p, visit, seat)
	}
	if now.vote.ID != "" {
		at, err := s.voted(c, p, now.vote)
		if err != nil {
			return nil, err
		}
		mine, err := s.rooms.VoteOf(ctx, visit, at.run.Moves)
		p.Instead = view.Ballot(p, view.Vote{Path: p.Path + "/moves", Run: at.run, Options: at.options, Mine: mine})
		return views.Themed(p, at.run.ID.Game(), at.stage(p)), err
	}
	g, isRound := s.game(now.round.Game)
	if !isRound {
		return view.Waiting(p, seat), nil
	}
	entry, err := s.hall.Entry(ctx, actor(c), now.round.ID)
	return view.Invitation(p, seat, g.view(), now.round.Closed(), standing(entry, actor(c))), err
}

// streamRoom answers GET /rooms/{code}/stream.
func (s *Server) streamRoom(c echo.Context, visit room.Visit) error {
	if err := visit.Admit(); err != nil {
		return err
	}
	return s.stream(c, visit.Topic(), func() (string, error) {
		visit, err := s.rooms.Visit(c.Request().Context(), visit.Code, actor(c))
		if err == nil {
			err = visit.Admit()
		}
		if err != nil {
			return "", err
		}
		now, err := s.activity(c, visit.Room)
		return now.version(visit.Room), err
	})
}

// inRoomForm reads a student's form and acts on it. A refusal is shown on the
// room's page, with the input kept.
func (s *Server) inRoomForm(c echo.Context, visit room.Visit, act func(Form) error) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	p := s.page(c)
	switch err := act(form); {
	case err != nil:
		status, err := showAgain(&p, form, err)
		if err != nil {
			return err
		}
		return s.sendRoom(c, visit, p, status)
	case isHTMX(c):
		return s.sendRoom(c, visit, p, http.StatusOK)
	}
	if visit.Member.Seat == 0 {
		return s.redirect(c, roomPath(visit.Code)+"?joined") // to notice a refused cookie
	}
	return s.redirect(c, roomPath(visit.Code))
}

// join answers POST /rooms/{code}/join.
func (s *Server) join(c echo.Context, visit room.Visit) error {
	return s.inRoomForm(c, visit, func(form Form) error {
		who, err := s.enrol(c)
		if err != nil {
			return err
		}
		return s.rooms.Join(c.Request().Context(), visit, who, form.Text("nickname"))
	})
}

// playRound answers POST /rooms/{code}/play.
func (s *Server) playRound(c echo.Context, visit room.Visit) error {
	if err := visit.Admit(); err != nil {
		return err
	}
	now, err := s.activity(c, visit.Room)
	if err != nil {
		return err
	}
	if now.round.ID == "" {
		return s.redirect(c, roomPath(visit.Code))
	}
	return s.enter(c, now.round)
}

// followRound answers GET /runs/{id}/round, which a round's play page keeps asking:
// with nothing while the round is open, and then with the way back to the room.
func followRound(r runRequest) error {
	run, err := r.server.hall.Run(r.ctx(), r.actor, r.id)
	if err != nil {
		return err
	}
	round, err := r.server.hall.Contest(r.ctx(), run.Contest)
	if err != nil {
		return err
	}
	if round.Halted() {
		r.Response().Header().Set("HX-Redirect", r.page.URL(contestPath(round)))
	}
	return r.NoContent(http.StatusNoContent)
}
