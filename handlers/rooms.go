package handlers

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

func roomPath(code room.Code) string { return "/rooms/" + string(code) }

func (s *Server) roomRoutes() {
	e := s.echo
	e.POST("/rooms", s.createRoom, s.visit)
	e.Match(read, "/rooms", s.findRoom, s.visit)
	e.Match(read, "/rooms/:code", s.inRoom(s.showRoom), s.visit)
	e.GET("/rooms/:code/stream", s.asStudent(s.streamRoom), s.visit)
	e.POST("/rooms/:code/join", s.inRoom(s.join), s.visit)
	e.POST("/rooms/:code/play", s.asStudent(s.playRound), s.visit)
	e.POST("/rooms/:code/moves", s.asStudent(s.vote), s.visit)
	e.POST("/rooms/:code/predict", s.asStudent(s.predict), s.visit)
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
		return s.sendHome(c, status, &refusal, Form{Values: url.Values{"code": {typed}}})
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
