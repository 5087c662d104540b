package handlers

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
)

// longestRound is the most minutes on a round's timer.
const longestRound = 120

func (s *Server) hostRoutes() {
	e := s.echo
	e.Match(read, "/rooms/:code/host", s.asHost(s.showHost), s.visit)
	e.GET("/rooms/:code/host/stream", s.asHost(s.streamHost), s.visit)
	e.Match(read, "/rooms/:code/host/students", s.asHost(s.showStudents), s.visit)
	e.Match(read, "/rooms/:code/host/results.csv", s.asHost(s.sendResults), s.visit)
	e.Match(read, "/rooms/:code/host/replays/:round/:seat", s.asHost(s.showStudentReplay), s.visit)
	e.GET("/rooms/:code/key/:key", s.inRoom(s.reclaim), s.visit)

	for name, act := range map[string]func(echo.Context, room.Host, Form) error{
		"round": s.startRound, "close": closeRound, "vote": s.startVote, "moves": s.playVote, "lobby": backToLobby,
		"lecture": s.startLecture, "option": setOption, "network": s.setNetwork,
	} {
		e.POST("/rooms/:code/host/"+name, s.hostForm(act, "", s.sendHost), s.visit)
	}
	e.POST("/rooms/:code/host/slide", s.asHost(s.turnSlide), s.visit)
	e.POST("/rooms/:code/host/students", s.hostForm(editStudents, "/students", s.sendStudents), s.visit)
	e.POST("/rooms/:code/host/reseat", s.hostForm(reseatStudent, "/students", s.sendStudents), s.visit)
	e.POST("/rooms/:code/host/delete", s.asHost(s.deleteRoom), s.visit)
}

func hostPath(code room.Code) string { return roomPath(code) + "/host" }

// asHost makes a handler of something that only the room's host may do.
func (s *Server) asHost(handle func(echo.Context, room.Host) error) echo.HandlerFunc {
	return s.inRoom(func(c echo.Context, visit room.Visit) error {
		host, err := s.rooms.Host(visit)
		if err != nil {
			return err
		}
		return handle(c, host)
	})
}

// hostForm makes a handler of one of the host's forms, which stands on the page
// below /host that show sends. A refusal is shown there, with the input kept.
func (s *Server) hostForm(
	act func(echo.Context, room.Host, Form) error, page string, show func(echo.Context, room.Host, views.Page, int) error,
) echo.HandlerFunc {
	return s.asHost(func(c echo.Context, host room.Host) error {
		form, err := readForm(c)
		if err != nil {
			return err
		}
		if err = act(c, host, form); err == nil {
			return s.redirect(c, hostPath(host.Code)+page)
		}
		p := s.page(c)
		p.Path = hostPath(host.Code) + page
		status, err := showAgain(&p, form, err)
		if err != nil {
			return err
		}
		return show(c, host, p, status)
	})
}

// reclaim answers the private host link, GET /rooms/{code}/key/{key}.
func (s *Server) reclaim(c echo.Context, visit room.Visit) error {
	who, err := s.enrol(c)
	if err == nil {
		err = s.rooms.Reclaim(c.Request().Context(), visit.Room, who, c.Param("key"))
	}
	if err != nil {
		return err
	}
	return s.redirect(c, hostPath(visit.Code))
}

func (s *Server) chosenGame(form Form) (Game, error) {
	if g, known := s.game(form.Text("game")); known {
		return g, nil
	}
	return nil, game.Refusal{Code: game.ErrUnknownChoice, Field: "game"}
}

// chosenTerms reads the game and its settings from a host's form.
func (s *Server) chosenTerms(form Form) (Game, play.Terms, error) {
	g, err := s.chosenGame(form)
	if err != nil {
		return nil, play.Terms{}, err
	}
	terms, err := g.terms(form)
	return g, terms, err
}

func (s *Server) startRound(c echo.Context, host room.Host, form Form) error {
	_, terms, err := s.chosenTerms(form)
	minutes := 0
	if err == nil && form.Text("minutes") != "" {
		minutes, err = form.Int("minutes")
		err = cmp.Or(err, game.InRange("minutes", minutes, 1, longestRound))
	}
	if err != nil {
		return err
	}
	return host.StartRound(c.Request().Context(), terms, time.Duration(minutes)*time.Minute)
}

func closeRound(c echo.Context, host room.Host, _ Form) error {
	return host.CloseRound(c.Request().Context())
}

func backToLobby(c echo.Context, host room.Host, _ Form) error {
	return host.Wait(c.Request().Context())
}

func setOption(c echo.Context, host room.Host, form Form) error {
	return host.Set(c.Request().Context(), room.Option(form.Text("option")), form.Text("on") == "true")
}

// setNetwork opens the server to the network at an address, or closes it for none.
func (s *Server) setNetwork(c echo.Context, host room.Host, form Form) error {
	if !s.site.local(c.Request()) {
		return errOnlyHere
	}
	return host.Announce(s.gate.Choose(c.Request().Context(), form.Text("address")))
}

func (s *Server) deleteRoom(c echo.Context, host room.Host) error {
	if err := host.Delete(c.Request().Context()); err != nil {
		return err
	}
	return s.redirect(c, "/")
}
