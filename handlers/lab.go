package handlers

import (
	"cmp"
	"maps"
	"net/url"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/lab"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
)

// The reasons to refuse a simulation to a client whose share is in use.
const (
	errPlayerSimulations  game.Code = "lab_player_busy"
	errAddressSimulations game.Code = "lab_address_busy"
)

// dialled reads the set-up fields, and then each of the lab's dials that the form has.
func (m *mounted[C, M, S]) dialled(form Form) (C, error) {
	settings, err := m.kit.Settings(form)
	if err != nil {
		return settings, err
	}
	for _, group := range m.kit.Teaching.Dials(&settings) {
		for _, dial := range group.Dials {
			field := group.Prefix + dial.Name
			if err := form.Over(field, &dial.Value); err != nil {
				return settings, err
			}
			if err := game.InRange(field, dial.Value, dial.Min, dial.Max); err != nil {
				return settings, err
			}
			dial.Set(dial.Value)
		}
	}
	_, err = m.table.Terms(settings) // for what depends on two dials
	return settings, err
}

// experiment reads the settings to simulate, and how many games. That is none in a lab without strategies.
func (m *mounted[C, M, S]) experiment(form Form) (settings C, games int, err error) {
	settings, err = m.dialled(form)
	if err != nil || m.kit.Teaching.Strategies == nil {
		return settings, 0, err
	}
	games = m.kit.Teaching.Lab.Games
	err = form.Over("games", &games)
	return settings, games, cmp.Or(err, game.InRange("games", games, views.MinGames, views.MaxGames))
}

func (m *mounted[C, M, S]) trial(settings C) *lab.Trial {
	return lab.NewTrial(m.table.Rules(), settings, m.kit.Teaching.Strategies(settings))
}

// showLab answers GET /lab/{game}, whose query sets the dials. With simulate=now
// it waits for a trial; with simulate=live the page's script will stream one.
func (m *mounted[C, M, S]) showLab(s *Server, c echo.Context) error {
	form, bench := queryForm(c, "simulate"), views.Workbench{}
	settings, games, err := m.experiment(form)
	switch how := c.QueryParam("simulate"); {
	case err != nil || games == 0:
	case how == "live":
		bench.Stream = s.site.root + "/lab/" + m.table.Name() + "/stream?" + form.Query()
	case how != "":
		trial := m.trial(settings)
		err = s.runTrial(c, trial, games, func() {})
		bench.Results = views.Results(s.page(c), m.table.Name(), trial, games, true)
	}
	return m.sendLab(s, c, form, bench, err)
}

// useLab answers POST /lab/{game} with a run, or for the field room, with a round in it.
func (m *mounted[C, M, S]) useLab(s *Server, c echo.Context) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	code := room.ParseCode(form.Text("room"))
	form.Del("room")
	settings, err := m.dialled(form)
	if err != nil {
		return m.sendLab(s, c, form, views.Workbench{}, err)
	}
	if code == "" {
		run, err := m.startAssisted(s, c, dice.NewSeed(), settings, nil)
		if err != nil {
			return err
		}
		return s.redirect(c, views.RunPath(run.ID))
	}
	visit, err := s.lookUp(c, string(code))
	if err != nil {
		return err
	}
	host, err := s.rooms.Host(visit)
	if err != nil {
		return err
	}
	if bench := m.kit.Teaching.Lab; cmp.Or(form.Text(bench.Field), bench.Bases[0]) == bench.Unscored {
		return game.Refusal{Code: game.ErrUnknownChoice, Field: bench.Field}
	}
	terms, err := m.table.Terms(settings)
	if err == nil {
		err = host.StartRound(c.Request().Context(), terms, 0)
	}
	if err != nil {
		return err
	}
	return s.redirect(c, hostPath(host.Code))
}

func (m *mounted[C, M, S]) sendLab(s *Server, c echo.Context, form Form, bench views.Workbench, refused error) error {
	bench.Game, bench.Lab = m.kit.View, m.kit.Teaching.Lab
	if bench.Base = form.Text(bench.Field); game.OneOf("", bench.Base, bench.Bases...) != nil {
		bench.Base = bench.Bases[0]
	}
	base, err := m.kit.Settings(Form{Values: url.Values{bench.Field: {bench.Base}}})
	if err != nil {
		return err
	}
	bench.Groups = m.kit.Teaching.Dials(&base)

	// A link names only what was changed, which keeps its QR code small.
	changes := Form{Values: maps.Clone(form.Values), thousands: form.thousands}
	forget := func(field string, usual int) {
		if changes.Digits(field) == strconv.Itoa(usual) {
			changes.Del(field)
		}
	}
	forget("games", bench.Games)
	for _, group := range bench.Groups {
		for _, dial := range group.Dials {
			forget(group.Prefix+dial.Name, dial.Value)
		}
	}
	p, status, link, err := s.filledPage(c, "/lab/"+m.table.Name(), changes, refused)
	if err != nil {
		return err
	}
	visits, err := s.rooms.Visits(c.Request().Context(), actor(c))
	if err != nil {
		return err
	}
	for _, visit := range visits {
		if visit.IsHost {
			bench.Rooms = append(bench.Rooms, string(visit.Code))
		}
	}
	bench.Link = link
	return send(c, status, views.LabPage(p, bench))
}

// How many simulations one client may run at once. An address may be a whole class.
// Its share counts its players too, so that new cookies do not enlarge it.
const (
	simulationsOfPlayer  = 4
	simulationsOfAddress = lab.MaxTrials / 2
)

// runTrial stops when the visitor leaves or the server closes.
func (s *Server) runTrial(c echo.Context, trial *lab.Trial, games int, progress func()) error {
	if player := actor(c).Player; player != "" {
		release, err := s.teaching.simulations.takeFor(string(player), simulationsOfPlayer)
		if err != nil {
			return game.Refusal{Code: errPlayerSimulations, N: simulationsOfPlayer}
		}
		defer release()
	}
	release, err := s.teaching.simulations.takeFor(address(c), simulationsOfAddress)
	if err != nil {
		return game.Refusal{Code: errAddressSimulations, N: simulationsOfAddress}
	}
	defer release()
	ctx, cancel := s.whileOpen(c)
	defer cancel()
	return s.teaching.bench.Run(ctx, trial, games, progress)
}

// streamTrial answers GET /lab/{game}/stream with the results so far, in a
// "progress" event now and then, and in a last one named "done".
func (m *mounted[C, M, S]) streamTrial(s *Server, c echo.Context) error {
	settings, games, err := m.experiment(queryForm(c))
	if err != nil {
		return err
	}
	p, trial, events := s.page(c), m.trial(settings), openEvents(c)
	emit := func(event string, fragment templ.Component) {
		html, _ := templ.ToGoHTML(c.Request().Context(), fragment)
		_ = events.send(event, string(html)) // a failure ends the request's context, and with it the trial
	}
	var sent time.Time
	err = s.runTrial(c, trial, games, func() {
		if time.Since(sent) >= streamPace {
			emit("progress", views.Results(p, m.table.Name(), trial, games, false))
			sent = time.Now()
		}
	})
	if refusal, refused := game.AsRefusal(err); refused {
		p.Problem = &refusal
		emit("done", views.Problem(p))
	} else if err == nil {
		emit("done", views.Results(p, m.table.Name(), trial, games, true))
	}
	return nil
}
