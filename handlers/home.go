package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// runsAtHome is how many runs each of the home page's lists shows.
const runsAtHome = 6

// home answers GET /.
func (s *Server) home(c echo.Context) error {
	if who := actor(c); who.Player != "" {
		if err := s.remember(c, who); err != nil {
			return err
		}
	}
	return s.sendHome(c, http.StatusOK, nil, Form{})
}

// sendHome answers with the home page, perhaps with one of its forms refused.
func (s *Server) sendHome(c echo.Context, status int, problem *game.Refusal, form Form) error {
	shelf, err := s.shelf(c)
	if err != nil {
		return err
	}
	company, err := s.company(c)
	if err != nil {
		return err
	}
	playing, err := s.runs(c, false, 1, runsAtHome)
	if err != nil {
		return err
	}
	past, err := s.runs(c, true, 1, runsAtHome)
	if err != nil {
		return err
	}
	p := s.page(c)
	p.Path, p.Problem, p.Form = "/", problem, form.Values
	guide, err := s.chapters(c, p)
	if err != nil {
		return err
	}
	return send(c, status, views.Home(p, shelf, company, guide, playing, past))
}

// company gathers the visitor's nickname and rooms.
func (s *Server) company(c echo.Context) (company views.Company, err error) {
	ctx, who := c.Request().Context(), actor(c)
	if who.Player == "" {
		return company, nil
	}
	if company.Nickname, err = s.hall.Nickname(ctx, who.Player); err != nil {
		return company, err
	}
	visits, err := s.rooms.Visits(ctx, who)
	for _, visit := range visits {
		company.Rooms = append(company.Rooms, views.KnownRoom{Code: string(visit.Code), Hosted: visit.IsHost})
	}
	return company, err
}

// rename answers POST /nickname, and goes back to the page in its field "back".
func (s *Server) rename(c echo.Context) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	who, err := s.enrol(c)
	if err == nil {
		err = s.hall.Rename(c.Request().Context(), who, form.Text("nickname"))
	}
	if refusal, status := classify(err); status == http.StatusUnprocessableEntity {
		return s.sendHome(c, status, &refusal, form)
	} else if err != nil {
		return err
	}
	return s.redirect(c, cmp.Or(boardPath.FindString(form.Text("back")), "/"))
}

var boardPath = regexp.MustCompile(`^/(challenges|daily)/[a-z0-9]+$`)

// listRuns answers GET /runs, with show=past or show=playing.
func (s *Server) listRuns(c echo.Context) error {
	shelf, err := s.shelf(c)
	if err != nil {
		return err
	}
	runs, err := s.runs(c, c.QueryParam("show") != "playing", pageNumber(c), views.PageSize)
	if err != nil {
		return err
	}
	return send(c, http.StatusOK, views.AllRuns(s.page(c), shelf, runs))
}

// deleteRun answers POST /runs/{id}/delete.
func deleteRun(g Game, r runRequest) error {
	hall, visitor := r.server.hall, r.actor
	err := hall.Delete(r.ctx(), visitor, r.id)
	if errors.Is(err, play.ErrNotFound) && g.resolve(&r) == nil { // the list may be from before a park's reset
		err = hall.Delete(r.ctx(), visitor, r.id)
	}
	if err != nil {
		return err
	}
	return r.server.redirect(r, "/")
}

func (s *Server) shelf(c echo.Context) (views.Shelf, error) {
	bests, err := s.hall.Bests(c.Request().Context(), actor(c))
	return views.Shelf{Games: s.gameViews(), Bests: bests, Now: time.Now()}, err
}

// runs reads one page of the player's runs, and one more to learn if any follow.
func (s *Server) runs(c echo.Context, over bool, page, size int) (views.Runs, error) {
	items, err := s.hall.Runs(c.Request().Context(), actor(c), over, (page-1)*size, size+1)
	return views.Runs{
		Over:  over,
		Items: items[:min(len(items), size)],
		Pager: views.Pager{Number: page, More: len(items) > size},
	}, err
}
