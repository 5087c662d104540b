package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/views"
)

// Form is the fields of a posted form, as they were typed.
type Form struct {
	url.Values
	// thousands is what the sender's language puts between thousands. It is ""
	// in a form that the server has made itself.
	thousands string
}

func newForm(c echo.Context, fields url.Values) Form {
	return Form{Values: fields, thousands: language(c).Thousands()}
}

// readForm reads the request's body, and nothing from its address.
func readForm(c echo.Context) (Form, error) {
	r := c.Request()
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(maxBody)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return Form{}, bodyRefusal(err, errBadForm)
	}
	return newForm(c, r.PostForm), nil
}

// queryForm reads the address as a form, without the page's own switches and the
// given fields.
func queryForm(c echo.Context, without ...string) Form { return newForm(c, queryFields(c, without...)) }

func queryFields(c echo.Context, without ...string) url.Values {
	fields := c.Request().URL.Query()
	for _, field := range append(without, switches...) {
		fields.Del(field)
	}
	return fields
}

// bodyRefusal tells a body that is too large from one that is unreadable.
func bodyRefusal(err error, unreadable game.Code) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return game.Refusal{Code: errBodyTooLarge, N: int(tooLarge.Limit >> 10)}
	}
	return unreadable
}

// Exact returns a field as it was typed.
func (f Form) Exact(field string) string { return f.Get(field) }

// Text returns a field without the spaces around it, visible or not.
func (f Form) Text(field string) string { return views.Trim(f.Exact(field)) }

// Digits returns a number field as strconv reads it: "1,000" becomes "1000".
func (f Form) Digits(field string) string { return views.PlainDigits(f.Exact(field), f.thousands) }

// Query encodes the form for a link. Its numbers are in plain digits, which read
// the same in the language of whoever opens the link.
func (f Form) Query() string {
	query := url.Values{}
	for field := range f.Values {
		query.Set(field, f.Digits(field))
	}
	return query.Encode()
}

// Int returns a field that must hold a whole number.
func (f Form) Int(field string) (int, error) {
	n, err := strconv.Atoi(f.Digits(field))
	return n, numberRefusal(field, err)
}

// Over writes a field's whole number over a usual one, if the form has the field.
func (f Form) Over(field string, usual *int) (err error) {
	if f.Has(field) {
		*usual, err = f.Int(field)
	}
	return err
}

// numberRefusal turns the strconv error in err, if there is one, into a
// refusal that says plainly what is wrong with the field.
func numberRefusal(field string, err error) error {
	if cause, found := errors.AsType[*strconv.NumError](err); found {
		return views.NumberRefusal(field, cause)
	}
	return err
}

// pageNumber returns which page of a list the address asks for, counted from 1.
func pageNumber(c echo.Context) int {
	const lastPage = 1_000_000
	number, _ := strconv.Atoi(c.QueryParam("page"))
	return min(max(number, 1), lastPage)
}
