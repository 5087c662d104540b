package classroom

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/classroom"
)

// StartLecture answers POST /rooms/{code}/host/lecture.
func (h *Handler) StartLecture(c echo.Context) error {
	g := h.Catalog.Find(web.FormOf(c).Text("game"))
	if g == nil {
		return h.afterHostForm(c, errUnknownGame)
	}
	return h.afterHostForm(c, web.Host(c).StartLecture(c.Request().Context(), g.View.Name))
}

// TurnSlide answers POST /rooms/{code}/host/slide. Its field guess is the answer
// of a class that votes by hands.
func (h *Handler) TurnSlide(c echo.Context) error {
	host, form := web.Host(c), web.FormOf(c)
	path := views.HostPath(host.Code)
	if host.Lecture == "" {
		return h.Site.Redirect(c, path)
	}
	to, err := form.Int("slide")
	if err != nil {
		return err
	}
	if err := host.TurnTo(c.Request().Context(), to); err != nil {
		return err
	}
	if guess := form.Text("guess"); guess != "" {
		path += "?guess=" + url.QueryEscape(guess)
	}
	return h.Site.Redirect(c, path)
}

// Predict answers POST /rooms/{code}/predict. Its field slide holds the lecture's
// game, a space and the slide's number.
func (h *Handler) Predict(c echo.Context) error {
	form := web.FormOf(c)
	prediction := room.Prediction{Choice: form.Text("choice")}
	if _, err := fmt.Sscan(form.Text("slide"), &prediction.Lecture, &prediction.Slide); err != nil {
		return h.afterStudentForm(c, room.ErrTooLate)
	}
	return h.afterStudentForm(c, web.Student(c).Predict(c.Request().Context(), prediction))
}

func (h *Handler) slideOnProjector(c echo.Context, p views.Page, host view.Host, tally room.Tally) (templ.Component, error) {
	slide, err := h.Catalog.Find(host.Lecture).Lesson.Slide(host.Slide)
	p.Problem, p.Form, slide.Guess = nil, c.QueryParams(), c.QueryParam("guess")
	return view.Lecture(p, host, slide, tally), err
}

func (h *Handler) slideOnPhone(c echo.Context, p views.Page, student room.Student) (templ.Component, error) {
	slide, err := h.Catalog.Find(student.Lecture).Lesson.Slide(student.Slide)
	if err != nil {
		return nil, err
	}
	if c.Request().Method == http.MethodGet {
		p.Form = c.QueryParams()
	}
	slide.Guess, err = student.OwnPrediction(c.Request().Context())
	return view.Audience(p, student.Code, slide), err
}
