package handlers

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

// asStudent makes a handler of something that only those with a seat may do.
func (s *Server) asStudent(handle func(echo.Context, room.Student) error) echo.HandlerFunc {
	return s.inRoom(func(c echo.Context, visit room.Visit) error {
		student, err := s.rooms.Student(visit)
		if err != nil {
			return err
		}
		return handle(c, student)
	})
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
	seat := view.Seat{Code: string(visit.Code), Name: visit.Member.Name, Nameless: visit.Nameless(), Locked: visit.Locked, IsHost: visit.IsHost}
	student, err := s.rooms.Student(visit)
	if errors.Is(err, room.ErrNotMember) {
		return send(c, status, view.Door(p, seat))
	} else if err != nil {
		return err
	}
	now, err := s.activity(c, visit.Room)
	if err != nil {
		return err
	}
	inside, err := s.studentStage(c, p, student, now, seat)
	if err != nil {
		return err
	}
	stage := views.Versioned(now.version(visit.Room), p.URL(p.Path), inside)
	if isHTMX(c) {
		return send(c, status, stage)
	}
	return send(c, status, view.Student(p, seat, stage))
}

func (s *Server) studentStage(c echo.Context, p views.Page, student room.Student, now activity, seat view.Seat) (templ.Component, error) {
	ctx := c.Request().Context()
	if student.Lecture != "" {
		return s.audience(c, p, student, seat)
	}
	if now.vote.ID != "" {
		at, err := s.voted(c, p, now.vote)
		if err != nil {
			return nil, err
		}
		mine, err := student.Choice(ctx, at.run.Moves)
		p.Instead = view.Ballot(p, view.Vote{Path: p.Path + "/moves", Run: at.run, Options: at.options, Mine: mine})
		return views.Themed(p, at.run.ID.Game(), at.stage(p)), err
	}
	g, isRound := s.game(now.round.Game)
	if !isRound {
		return view.Waiting(p, seat), nil
	}
	entry, err := s.hall.Entry(ctx, actor(c), now.round.ID)
	return view.Invitation(p, seat, g.view(), now.round.Closed(), now.round.Closes, standing(entry, actor(c))), err
}

// streamRoom answers GET /rooms/{code}/stream.
func (s *Server) streamRoom(c echo.Context, student room.Student) error {
	return s.stream(c, student.Topic(), func() (string, error) {
		visit, err := s.rooms.Visit(c.Request().Context(), student.Code, actor(c))
		if err == nil {
			_, err = s.rooms.Student(visit)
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
func (s *Server) playRound(c echo.Context, student room.Student) error {
	now, err := s.activity(c, student.Room)
	if err != nil {
		return err
	}
	if now.round.ID == "" {
		return s.redirect(c, roomPath(student.Code))
	}
	return s.enter(c, now.round)
}

// followRound answers GET /runs/{id}/round, which a round's play page keeps asking:
// with nothing while the student may play on, and then with where to go.
func followRound(r runRequest) error {
	path, err := r.server.afterRound(r)
	if path != "" {
		r.Response().Header().Set("HX-Redirect", r.page.URL(path))
	}
	if err != nil {
		return err
	}
	return r.NoContent(http.StatusNoContent)
}

// afterRound returns the room's path once the round has closed or the student
// has been removed, and the home page's if the room has gone with its runs.
func (s *Server) afterRound(r runRequest) (string, error) {
	run, err := s.hall.Run(r.ctx(), r.actor, r.id)
	if errors.Is(err, play.ErrNotFound) {
		return "/", err
	} else if err != nil {
		return "", err
	}
	round, err := s.hall.Contest(r.ctx(), run.Contest)
	if err != nil || round.Kind != play.Round {
		return "", err
	}
	if round.Halted() {
		return contestPath(round), nil
	}
	visit, err := s.rooms.Visit(r.ctx(), room.CodeOf(round), r.actor)
	if visit.Member.Removed {
		return contestPath(round), err
	}
	return "", err
}
