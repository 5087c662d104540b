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
type Form url.Values

// readForm reads the request's body, and nothing from its address.
func readForm(c echo.Context) (Form, error) {
	r := c.Request()
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(maxBody)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, bodyRefusal(err, errBadForm)
	}
	return Form(r.PostForm), nil
}

// queryForm reads the address as a form, without the page's own switches and the
// given fields.
func queryForm(c echo.Context, without ...string) Form {
	form := c.Request().URL.Query()
	for _, field := range append(without, switches...) {
		form.Del(field)
	}
	return Form(form)
}

// bodyRefusal tells a body that is too large from one that is unreadable.
func bodyRefusal(err error, unreadable game.Code) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return game.Refusal{Code: errBodyTooLarge, N: int(tooLarge.Limit >> 10)}
	}
	return unreadable
}

// Exact returns a field as it was typed.
func (f Form) Exact(field string) string { return url.Values(f).Get(field) }

// Text returns a field without the spaces around it, visible or not.
func (f Form) Text(field string) string { return views.Trim(f.Exact(field)) }

// Int returns a field that must hold a whole number.
func (f Form) Int(field string) (int, error) {
	n, err := strconv.Atoi(f.Text(field))
	return n, numberRefusal(field, err)
}

// Over writes a field's whole number over a usual one, if the form has the field.
func (f Form) Over(field string, usual *int) (err error) {
	if url.Values(f).Has(field) {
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
