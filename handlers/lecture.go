package handlers

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

func (s *Server) startLecture(c echo.Context, host room.Host, form Form) error {
	g, err := s.chosenGame(form)
	if err != nil {
		return err
	}
	return host.StartLecture(c.Request().Context(), g.view().Name)
}

// slideOf readies the slide that a room is at.
func (s *Server) slideOf(r room.Room) (views.Showing, error) {
	g, known := s.game(r.Lecture)
	if !known {
		return views.Showing{}, play.ErrStale // the lecture has ended
	}
	return showing(g, r.Slide)
}

// asked returns the slide whose predictions a room's present one shows: an
// answer's are those of the question before it.
func (s *Server) asked(r room.Room) int {
	if g, known := s.game(r.Lecture); known {
		if slides := g.topic().Slides(); r.Slide < len(slides) && slides[r.Slide].Revealed {
			return r.Slide - 1
		}
	}
	return r.Slide
}

// turnSlide answers POST /rooms/{code}/host/slide. Its field guess is the answer
// of a class that votes by hands.
func (s *Server) turnSlide(c echo.Context, host room.Host) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	g, known := s.game(host.Lecture)
	if !known {
		return s.redirect(c, hostPath(host.Code))
	}
	to, err := form.Int("slide")
	if err = cmp.Or(err, game.InRange("slide", to, 0, len(g.topic().Slides())-1)); err == nil {
		err = host.TurnTo(c.Request().Context(), to)
	}
	if err != nil {
		return err
	}
	if guess := form.Text("guess"); guess != "" {
		return s.redirect(c, hostPath(host.Code)+"?guess="+url.QueryEscape(guess))
	}
	return s.redirect(c, hostPath(host.Code))
}

// lecture is the projector's stage.
func (s *Server) lecture(c echo.Context, p views.Page, host room.Host, desk view.Desk, tally map[string]int) (templ.Component, error) {
	slide, err := s.slideOf(host.Room)
	p.Problem, p.Form, slide.Guess = nil, c.QueryParams(), c.QueryParam("guess")
	return view.Lecture(p, desk, slide, tally), err
}

// audience is a student's stage.
func (s *Server) audience(c echo.Context, p views.Page, student room.Student, seat view.Seat) (templ.Component, error) {
	slide, err := s.slideOf(student.Room)
	if err == nil {
		slide.Guess, err = student.Prediction(c.Request().Context(), s.asked(student.Room))
	}
	if c.Request().Method == http.MethodGet {
		p.Form = c.QueryParams()
	}
	return view.Audience(p, seat, slide), err
}

// predict answers POST /rooms/{code}/predict.
func (s *Server) predict(c echo.Context, student room.Student) error {
	return s.inRoomForm(c, student.Visit, func(form Form) error {
		slide, err := s.slideOf(student.Room)
		switch {
		case err != nil:
			return err
		case form.Text("slide") != fmt.Sprint(student.Lecture, " ", student.Slide) || slide.Slide.Revealed:
			return errTooLate
		case !slices.Contains(slide.Shown.Choices, form.Text("choice")):
			return game.ErrUnknownChoice
		}
		return student.Predict(c.Request().Context(), form.Text("choice"))
	})
}
