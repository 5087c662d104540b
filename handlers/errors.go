package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/lab"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
)

// The reasons for which this package refuses a request.
const (
	errBadMoveNumber  game.Code = "bad_move_number"
	errBadForm        game.Code = "bad_form"
	errBodyTooLarge   game.Code = "body_too_large"
	errCrossSite      game.Code = "cross_site"
	errNoCookie       game.Code = "no_cookie"
	errWrongMethod    game.Code = "wrong_method"
	errTooFast        game.Code = "too_fast"
	errTooManyPlayers game.Code = "too_many_players"
	errInternal       game.Code = "internal"
	errNotLocal       game.Code = "not_local"
	errOnlyHere       game.Code = "only_here"
	errLinkGone       game.Code = "link_gone"
	errEntered        game.Code = "entered"
	errTooLate        game.Code = "too_late"
	errNotVotable     game.Code = "not_votable"
	errTooManyGuesses game.Code = "too_many_guesses"
)

// statuses maps a code to its HTTP status. Any other code is a refusal of what
// the player typed or chose, and answers 422.
var statuses = map[game.Code]int{
	errBadForm:            http.StatusBadRequest,
	errCrossSite:          http.StatusForbidden,
	errOnlyHere:           http.StatusForbidden,
	play.ErrSealed:        http.StatusForbidden,
	room.ErrNotHost:       http.StatusForbidden,
	room.ErrNotMember:     http.StatusForbidden,
	room.ErrRemoved:       http.StatusForbidden,
	room.ErrLocked:        http.StatusForbidden,
	room.ErrNoRoom:        http.StatusNotFound,
	errLinkGone:           http.StatusNotFound,
	errTooLate:            http.StatusConflict,
	lab.ErrBusy:           http.StatusTooManyRequests,
	errPlayerSimulations:  http.StatusTooManyRequests,
	errAddressSimulations: http.StatusTooManyRequests,
	errEntered:            http.StatusConflict,
	errFileTooLarge:       http.StatusRequestEntityTooLarge,
	errTooManyGuesses:     http.StatusTooManyRequests,
	errNoCookie:           http.StatusNotFound,
	errNotLocal:           http.StatusNotFound,
	play.ErrNotFound:      http.StatusNotFound,
	errWrongMethod:        http.StatusMethodNotAllowed,
	play.ErrStale:         http.StatusConflict,
	errBodyTooLarge:       http.StatusRequestEntityTooLarge,
	errTooFast:            http.StatusTooManyRequests,
	errTooManyPlayers:     http.StatusTooManyRequests,
	errTooManyOpen:        http.StatusTooManyRequests,
	play.ErrBusy:          http.StatusTooManyRequests,
	errServerFull:         http.StatusServiceUnavailable,
	errInternal:           http.StatusInternalServerError,
	play.ErrUnavailable:   http.StatusServiceUnavailable,
}

// classify returns the reason to give for an error, and its status.
func classify(err error) (game.Refusal, int) {
	refusal, refused := game.AsRefusal(err)
	switch {
	case refused:
	case errors.Is(err, echo.ErrNotFound):
		refusal.Code = play.ErrNotFound
	case errors.Is(err, echo.ErrMethodNotAllowed):
		refusal.Code = errWrongMethod
	default:
		refusal.Code = errInternal
	}
	if status, listed := statuses[refusal.Code]; listed {
		return refusal, status
	}
	return refusal, http.StatusUnprocessableEntity
}

// showAgain readies a page to show a refused form again, with the reason and the
// input. Any other error has no place on that page, and comes back.
func showAgain(p *views.Page, form Form, err error) (status int, _ error) {
	refusal, status := classify(err)
	if status != http.StatusUnprocessableEntity && status != http.StatusConflict {
		return 0, err
	}
	p.Problem, p.Form = &refusal, form.Values
	return status, nil
}

// report classifies an error, and logs it if the server is at fault. The log
// gets the route and not the address, which may hold a key.
func (s *Server) report(c echo.Context, err error) (game.Refusal, int) {
	refusal, status := classify(err)
	if r := c.Request(); status >= http.StatusInternalServerError && r.Context().Err() == nil {
		s.log.Error("request failed", "method", r.Method, "route", c.Path(), "error", err)
	}
	return refusal, status
}

// fail answers any error that a handler did not answer itself.
func (s *Server) fail(err error, c echo.Context) {
	r := c.Request()
	refusal, status := s.report(c, err)
	if c.Response().Committed {
		return
	}
	// Starting a run sets a cookie. A request for one that brings none at all
	// most likely comes from a browser that refuses them.
	if refusal.Code == play.ErrNotFound && c.Param("id") != "" && len(r.Cookies()) == 0 {
		refusal.Code = errNoCookie
	}
	p := s.page(c)
	p.Problem = &refusal
	body := views.Failure(p, status)
	if isHTMX(c) {
		c.Response().Header().Set("HX-Retarget", "#notice")
		body = views.Problem(p)
	}
	if err := send(c, status, body); err != nil && r.Context().Err() == nil {
		s.log.Error("the error page failed", "error", err)
	}
}
