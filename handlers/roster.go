package handlers

import (
	"cmp"
	"net/http"
	"net/url"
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
	return send(c, status, view.Students(p, s.desk(c, host, overview{members: members}), pageNumber(c)))
}

// editStudents saves every good name, and removes the seat in the field remove.
// It returns the refusal of the first bad name.
func editStudents(c echo.Context, host room.Host, form Form) (refused error) {
	ctx := c.Request().Context()
	changes, err := nameChanges(form)
	if err != nil {
		return err
	}
	// A name is numbered while another seat has it. The second pass finds it free if that seat has been renamed too.
	for _, change := range slices.Concat(changes, changes) {
		err := host.Rename(ctx, change.Seat, change.Name)
		if refusal, isRefusal := game.AsRefusal(err); isRefusal && refusal.Field == "nickname" {
			refusal.Field = view.NameField(change.Seat)
			refused = cmp.Or(refused, error(refusal))
		} else if err != nil {
			return err
		}
	}
	if form.Text("remove") == "" {
		return refused
	}
	seat, err := seatIn(form, "remove")
	if err == nil {
		err = host.Remove(ctx, seat)
	}
	return cmp.Or(err, refused)
}

// nameChanges reads each seat's nickname. It leaves out those that still are as
// the page showed them, since the student may have chosen another meanwhile.
func nameChanges(form Form) (changes []room.Member, err error) {
	names, shown := form.Values["nickname"], form.Values["shown"]
	if len(names) != len(form.Values["seat"]) {
		return nil, errBadForm
	}
	for i, typed := range form.Values["seat"] {
		seat, err := seatIn(Form{Values: url.Values{"seat": {typed}}}, "seat")
		if err != nil {
			return nil, err
		}
		removed := typed == form.Text("remove")
		if untouched := i < len(shown) && names[i] == shown[i]; !untouched && !removed {
			changes = append(changes, room.Member{Seat: seat, Name: views.Trim(names[i])})
		}
	}
	return changes, nil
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
