package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

// showStudents answers GET /rooms/{code}/host/students.
func (s *Server) showStudents(c echo.Context, host room.Host) error {
	return s.sendStudents(c, host, s.page(c), http.StatusOK)
}

func (s *Server) sendStudents(c echo.Context, host room.Host, p views.Page, status int) error {
	members, err := host.Members(c.Request().Context())
	if err != nil {
		return err
	}
	return send(c, status, view.Students(p, s.desk(c, host, overview{members: members})))
}

// renameStudents takes pairs of seat and nickname. It saves every good name, and
// returns the refusal of the first bad one.
func renameStudents(c echo.Context, host room.Host, form Form) (refused error) {
	ctx, names := c.Request().Context(), form["nickname"]
	members, err := host.Members(ctx)
	if err != nil {
		return err
	}
	if len(names) == 0 || len(names) != len(form["seat"]) {
		return errBadForm
	}
	for i, typed := range form["seat"] {
		seat, err := seatIn(Form{"seat": {typed}}, "seat")
		if err != nil {
			return err
		}
		name := views.Trim(names[i])
		if slices.ContainsFunc(members, func(m room.Member) bool { return m.Seat == seat && m.Name == name }) {
			continue
		}
		err = host.Rename(ctx, seat, name)
		if refusal, isRefusal := game.AsRefusal(err); isRefusal && refusal.Field == "nickname" {
			refusal.Field = view.NameField(seat)
			refused = cmp.Or(refused, error(refusal))
		} else if err != nil {
			return err
		}
	}
	return refused
}

func removeStudent(c echo.Context, host room.Host, form Form) error {
	seat, err := seatIn(form, "seat")
	if err != nil {
		return err
	}
	return host.Remove(c.Request().Context(), seat)
}

func reseatStudent(c echo.Context, host room.Host, form Form) error {
	seat, seatErr := seatIn(form, "seat")
	earlier, err := seatIn(form, "earlier")
	if err := cmp.Or(seatErr, err); err != nil {
		return err
	}
	return host.Reseat(c.Request().Context(), seat, earlier)
}

// seatIn reads a seat's number, which the host picks and never types.
func seatIn(form Form, field string) (int, error) {
	seat, err := form.Int(field)
	if err != nil {
		return 0, game.Refusal{Code: game.ErrUnknownChoice, Field: field}
	}
	return seat, nil
}
