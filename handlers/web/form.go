package web

import (
	"errors"
	"maps"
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

// ReadForm reads the request's body, and nothing from its address.
func ReadForm(c echo.Context) (Form, error) {
	r := c.Request()
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(MaxBody)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return Form{}, BodyRefusal(err, ErrBadForm)
	}
	return newForm(c, r.PostForm), nil
}

const formKey = "form"

// RequireForm is middleware that reads the request's body, for [FormOf].
func RequireForm(next echo.HandlerFunc) echo.HandlerFunc { return Provide(next, formKey, ReadForm) }

// FormOf returns the request's form.
func FormOf(c echo.Context) Form { return c.Get(formKey).(Form) }

// QueryForm reads the address as a form, without the page's own switches and the
// given fields.
func QueryForm(c echo.Context, without ...string) Form { return newForm(c, QueryFields(c, without...)) }

// QueryFields returns the fields of [QueryForm].
func QueryFields(c echo.Context, without ...string) url.Values {
	fields := c.Request().URL.Query()
	for _, field := range append(without, switches...) {
		fields.Del(field)
	}
	return fields
}

// BodyRefusal tells a body that is too large from one that is unreadable.
func BodyRefusal(err error, unreadable game.Code) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return game.Refusal{Code: ErrBodyTooLarge, N: int(tooLarge.Limit >> 10)}
	}
	return unreadable
}

// Exact returns a field as it was typed.
func (f Form) Exact(field string) string { return f.Get(field) }

// Text returns a field without the spaces around it, visible or not.
func (f Form) Text(field string) string { return views.Trim(f.Exact(field)) }

// Digits returns a number field as strconv reads it: "1,000" becomes "1000".
func (f Form) Digits(field string) string { return views.PlainDigits(f.Exact(field), f.thousands) }

// With returns a copy of the form in which the given fields replace its own.
func (f Form) With(fields url.Values) Form {
	merged := url.Values{}
	maps.Copy(merged, f.Values)
	maps.Copy(merged, fields)
	f.Values = merged
	return f
}

// MoveNumber returns the field n, which says how many moves the sender has seen.
func (f Form) MoveNumber() (int, error) {
	n, err := f.Int("n")
	if err != nil || n < 0 {
		return 0, ErrBadMoveNumber
	}
	return n, nil
}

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
	return n, NumberRefusal(field, err)
}

// Over writes a field's whole number over a usual one, if the form has the field.
func (f Form) Over(field string, usual *int) (err error) {
	if f.Has(field) {
		*usual, err = f.Int(field)
	}
	return err
}

// NumberRefusal turns the strconv error in err, if there is one, into a
// refusal that says plainly what is wrong with the field.
func NumberRefusal(field string, err error) error {
	if cause, found := errors.AsType[*strconv.NumError](err); found {
		return views.NumberRefusal(field, cause)
	}
	return err
}

// Param returns a part of the request's path, without its escapes.
func Param(c echo.Context, name string) string {
	if plain, err := url.PathUnescape(c.Param(name)); err == nil {
		return plain
	}
	return c.Param(name)
}

// PageNumber returns which page of a list the address asks for, counted from 1.
func PageNumber(c echo.Context) int {
	const lastPage = 1_000_000
	number, _ := strconv.Atoi(c.QueryParam("page"))
	return min(max(number, 1), lastPage)
}
