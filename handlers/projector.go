package handlers

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/room"
)

// lonelyAfter is how long a room stays empty before its page offers help.
const lonelyAfter = time.Minute

// overview is all that the projector follows.
type overview struct {
	activity
	members []room.Member
	rounds  []room.Round
	// shown is the round that the address asks for, or else the current one.
	shown   room.Round
	results []room.Result
	tally   map[string]int
	lonely  bool
	version string
}

func (s *Server) overview(c echo.Context, host room.Host, round string) (o overview, err error) {
	ctx := c.Request().Context()
	if o.activity, err = s.activity(c, host.Room); err != nil {
		return o, err
	}
	if o.members, err = host.Members(ctx); err != nil {
		return o, err
	}
	if o.rounds, err = host.Rounds(ctx); err != nil {
		return o, err
	}
	for _, r := range o.rounds {
		if round == strconv.Itoa(r.Number) || round == "" && r.ID == host.Round {
			o.shown = r
		}
	}
	switch {
	case o.shown.ID != "":
		o.results, err = host.Results(ctx, o.shown, o.members)
	case o.vote.ID != "":
		o.tally, err = host.Tally(ctx, o.vote.Moves)
	case host.Lecture != "":
		o.tally, err = host.Predictions(ctx, s.asked(host.Room))
	}
	gate := s.gate.State()
	o.lonely = len(o.members) == 0 && min(time.Since(host.Created), time.Since(gate.Opened)) >= lonelyAfter
	o.version = fingerprint(o.activity.version(host.Room), o.members, o.results, o.tally, o.lonely, gate.URL)
	return o, err
}

// showHost answers GET /rooms/{code}/host. With ?round= it shows an earlier round.
func (s *Server) showHost(c echo.Context, host room.Host) error {
	return s.sendHost(c, host, s.page(c), http.StatusOK)
}

func (s *Server) sendHost(c echo.Context, host room.Host, p views.Page, status int) error {
	o, err := s.overview(c, host, c.QueryParam("round"))
	if err != nil {
		return err
	}
	// This is the one page that shows hidden solutions, in a room that was made at the server's own computer.
	p.HideSolutions = p.HideSolutions && (s.site.hosted || !host.Local)
	desk := s.desk(c, host, o)
	inside := view.Lobby(p, desk)
	switch {
	case o.shown.ID != "":
		inside, err = s.roundStage(c, p, desk, o)
	case o.vote.ID != "":
		inside, err = s.voting(c, p, desk, o)
	case host.Lecture != "":
		inside, err = s.lecture(c, p, host, desk, o.tally)
	}
	if err != nil {
		return err
	}
	query := "" // a live update keeps the round, guess or example that is on show
	if asked := queryFields(c); len(asked) > 0 {
		query = "?" + asked.Encode()
	}
	stage := views.Versioned(o.version, p.URL(desk.Path+query), inside)
	if isHTMX(c) {
		return send(c, status, stage)
	}
	return send(c, status, view.Projector(p, desk, desk.Path+"/stream"+query, stage))
}

func (s *Server) desk(c echo.Context, host room.Host, o overview) view.Desk {
	gate := s.gate.State()
	desk := view.Desk{
		Code: string(host.Code), Path: hostPath(host.Code), Lonely: o.lonely, Games: s.gameViews(),
		Join: s.link(c, roomPath(host.Code)), HostLink: s.link(c, roomPath(host.Code)+"/key/"+host.HostKey),
		Options: map[string]bool{string(room.TypedNames): host.TypedNames, string(room.Locked): host.Locked, string(room.HideRanking): host.HideRanking},
		Network: view.Network{Local: s.site.local(c.Request()), Choices: gate.Choices, Open: gate.URL != "", Fixed: gate.Fixed},
	}
	for _, member := range o.members {
		desk.Students = append(desk.Students, view.Pupil{Seat: member.Seat, Name: member.Name})
	}
	for _, round := range o.rounds {
		desk.Rounds = append(desk.Rounds, round.Game)
	}
	return desk
}

// roundStage shows an open round's progress, or a closed one's debrief.
func (s *Server) roundStage(c echo.Context, p views.Page, desk view.Desk, o overview) (templ.Component, error) {
	g, _ := s.game(o.shown.Game)
	round := view.Round{Number: o.shown.Number, Game: g.view(), Closes: o.shown.Closes, Past: o.shown.ID != o.round.ID}
	for _, result := range o.results {
		line := standing(result.Entry, play.Actor{})
		line.Path = studentReplayPath(desk.Path, round.Number, result.Seat)
		round.Standings = append(round.Standings, line)
	}
	if !o.shown.Closed() {
		return view.Progress(p, desk, round), nil
	}
	// Only games that can be voted on have first moves worth counting.
	for i := 0; g.votable() && i < len(o.results); i++ {
		story, err := g.story(c.Request().Context(), p, o.results[i].Entry)
		if err != nil {
			return nil, err
		}
		round.Stories = append(round.Stories, story)
	}
	return view.Debrief(p, desk, round), nil
}

// streamHost answers GET /rooms/{code}/host/stream.
func (s *Server) streamHost(c echo.Context, host room.Host) error {
	return s.stream(c, host.HostTopic(), func() (version string, err error) {
		err = s.asHost(func(c echo.Context, host room.Host) error {
			o, err := s.overview(c, host, c.QueryParam("round"))
			version = o.version
			return err
		})(c)
		return version, err
	})
}

// showStudentReplay answers GET /rooms/{code}/host/replays/{round}/{seat}.
func (s *Server) showStudentReplay(c echo.Context, host room.Host) error {
	o, err := s.overview(c, host, c.Param("round"))
	if err != nil {
		return err
	}
	i := slices.IndexFunc(o.results, func(r room.Result) bool { return strconv.Itoa(r.Seat) == c.Param("seat") })
	if i < 0 {
		return play.ErrNotFound
	}
	result := o.results[i]
	run, err := s.hall.Run(c.Request().Context(), result.Actor(), result.Run)
	if err != nil {
		return gone(err)
	}
	return s.sendReplay(c, run, views.Replay{
		Title: result.Name, Back: fmt.Sprint(hostPath(host.Code), "?round=", o.shown.Number),
		Path: studentReplayPath(hostPath(host.Code), o.shown.Number, result.Seat),
	})
}

func studentReplayPath(host string, round, seat int) string {
	return fmt.Sprintf("%s/replays/%d/%d", host, round, seat)
}
