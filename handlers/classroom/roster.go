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
	return h.sendStudents(c, h.Site.Page(c), http.StatusOK, view.Roster{Saved: c.QueryParams().Has("saved")})
}

func (h *Handler) sendStudents(c echo.Context, p views.Page, status int, roster view.Roster) error {
	members, err := web.Host(c).Roster(c.Request().Context())
	if err != nil {
		return err
	}
	for _, member := range members {
		if member.Removed {
			roster.Removed = append(roster.Removed, member)
		} else {
			roster.Students = append(roster.Students, member)
		}
	}
	roster.Path, roster.Page = views.HostPath(web.Host(c).Code), web.PageNumber(c)
	return web.Send(c, status, view.Students(p, roster))
}

// afterRosterForm goes back to the list of students, or shows the form's refusal there.
func (h *Handler) afterRosterForm(c echo.Context, refused error) error {
	p := h.Site.Page(c)
	p.Path = views.HostPath(web.Host(c).Code) + "/students"
	if refused == nil {
		return h.Site.Redirect(c, p.Path+"?saved&page="+strconv.Itoa(web.PageNumber(c)))
	}
	status, err := web.ShowAgain(&p, web.FormOf(c), refused)
	if err != nil {
		return err
	}
	bad, _ := errors.AsType[room.BadNames](refused)
	return h.sendStudents(c, p, status, view.Roster{BadNames: bad.Seats})
}

// EditStudents answers POST /rooms/{code}/host/students. It saves every good name. It
// removes the seat in the field remove, or with its results the one in the field erase.
func (h *Handler) EditStudents(c echo.Context) error {
	ctx, host, form := c.Request().Context(), web.Host(c), web.FormOf(c)
	changes, err := nameChanges(form)
	if err != nil {
		return h.afterRosterForm(c, err)
	}
	refused, field, remove := host.Rename(ctx, changes...), "remove", host.Remove
	if form.Text("erase") != "" {
		field, remove = "erase", host.Erase
	}
	if form.Text(field) != "" {
		var seat int
		if seat, err = parseSeat(field, form.Text(field)); err == nil {
			err = remove(ctx, seat)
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
		removed := value == form.Text("remove") || value == form.Text("erase")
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
