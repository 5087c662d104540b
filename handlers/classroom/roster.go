package classroom

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/classroom"
)

// ShowStudents answers GET /rooms/{code}/host/students.
func (h *Handler) ShowStudents(c echo.Context) error {
	return h.sendStudents(c, h.Site.Page(c), http.StatusOK)
}

func (h *Handler) sendStudents(c echo.Context, p views.Page, status int) error {
	members, err := web.Host(c).Members(c.Request().Context())
	if err != nil {
		return err
	}
	return web.Send(c, status, view.Students(p, h.hostModel(c, overview{members: members}), web.PageNumber(c)))
}

// afterRosterForm goes back to the list of students, or shows the form's refusal there.
func (h *Handler) afterRosterForm(c echo.Context, err error) error {
	p := h.Site.Page(c)
	p.Path = views.HostPath(web.Host(c).Code) + "/students"
	if err == nil {
		return h.Site.Redirect(c, p.Path)
	}
	if bad, isBadName := errors.AsType[room.BadName](err); isBadName {
		bad.Field = view.NameField(bad.Seat)
		err = bad.Refusal
	}
	status, err := web.ShowAgain(&p, web.FormOf(c), err)
	if err != nil {
		return err
	}
	return h.sendStudents(c, p, status)
}

// EditStudents answers POST /rooms/{code}/host/students. It saves every good name,
// and removes the seat in the field remove.
func (h *Handler) EditStudents(c echo.Context) error {
	ctx, host, form := c.Request().Context(), web.Host(c), web.FormOf(c)
	changes, err := nameChanges(form)
	if err != nil {
		return h.afterRosterForm(c, err)
	}
	refused := host.Rename(ctx, changes...)
	if form.Text("remove") != "" {
		var seat int
		if seat, err = parseSeat("remove", form.Text("remove")); err == nil {
			err = host.Remove(ctx, seat)
		}
	}
	return h.afterRosterForm(c, cmp.Or(err, refused))
}

// nameChanges reads each seat's nickname. It leaves out those that still are as
// the page showed them, since the student may have chosen another meanwhile.
func nameChanges(form web.Form) (changes []room.Member, err error) {
	names, shown := form.Values["nickname"], form.Values["shown"]
	if len(names) != len(form.Values["seat"]) {
		return nil, web.ErrBadForm
	}
	for i, value := range form.Values["seat"] {
		seat, err := parseSeat("seat", value)
		if err != nil {
			return nil, err
		}
		removed := value == form.Text("remove")
		if untouched := i < len(shown) && names[i] == shown[i]; !untouched && !removed {
			changes = append(changes, room.Member{Seat: seat, Name: views.Trim(names[i])})
		}
	}
	return changes, nil
}

// Reseat answers POST /rooms/{code}/host/reseat.
func (h *Handler) Reseat(c echo.Context) error {
	form := web.FormOf(c)
	seat, seatErr := parseSeat("seat", form.Text("seat"))
	earlier, err := parseSeat("earlier", form.Text("earlier"))
	if err = cmp.Or(seatErr, err); err == nil {
		err = web.Host(c).Reseat(c.Request().Context(), seat, earlier)
	}
	return h.afterRosterForm(c, err)
}

// parseSeat reads a seat's number, which the host picks and never types.
func parseSeat(field, value string) (int, error) {
	seat, err := strconv.Atoi(views.Trim(value))
	if err != nil {
		return 0, game.Refusal{Code: game.ErrUnknownChoice, Field: field}
	}
	return seat, nil
}
