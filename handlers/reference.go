package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/dinoapi"
	view "github.com/menagerie-arcade/menagerie/views/dino"
)

// reference answers GET /dino/api, with examples for the park given as ?park=,
// or else for the visitor's latest.
func (g parkGame) reference(s *Server, c echo.Context) error {
	r := s.runRequest(c, game.RunID(c.QueryParam("park")))
	park, err := g.admit(&r)
	if park.ID == "" && !errors.Is(err, play.ErrUnavailable) {
		park, err = g.parks.Latest(r.ctx(), r.actor)
	}
	if err != nil && !errors.Is(err, play.ErrNotFound) {
		return err
	}
	return send(c, http.StatusOK, view.Reference(r.page, access(s, c, park), referenceRoutes(), referenceErrors()))
}

// access says how the visitor can reach a park, which may be the zero Park.
func access(s *Server, c echo.Context, park play.Park) view.Access {
	a := view.Access{Base: s.site.address(c.Request()), Run: park.Run, Local: s.site.local(c.Request())}
	if !park.Open() {
		a.Key = park.Key
	}
	return a
}

func referenceRoutes() (routes []view.Route) {
	for _, route := range dinoapi.Routes {
		routes = append(routes, view.Route{ID: route.ID, Method: route.Method, Path: route.Path, Body: route.Example, Answer: route.Answer, Checks: route.Checks})
	}
	return routes
}

func referenceErrors() (failures []view.Failure) {
	for _, failure := range dinoapi.Failures {
		failures = append(failures, view.Failure{Status: failure.Status, Code: failure.Name, Description: failure.Description, Ours: failure.Ours})
	}
	return failures
}
