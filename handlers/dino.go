package handlers

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/play"
	view "github.com/menagerie-arcade/menagerie/views/dino"
)

// errEmptyOrder spares a season's player a slip of the finger. The rules allow such an order.
const errEmptyOrder game.Code = "empty_order"

// Dino returns Dino Park, played in the hall, with its parks and their API.
func Dino(hall *play.Hall, parks play.ParkStore) Game {
	return withParks(parks, mount(play.NewTable(hall, dino.Rules), Kit[dino.Settings, dino.Move, *dino.Game]{
		View:     view.Game,
		Settings: dinoSettings,
		Moves:    dinoMoves,
		Stage:    view.Stage,
		Lists:    view.Lists,
		Tell:     view.Tell,
		InView:   view.InView,
		Teaching: view.Teaching,
		Opening:  func(s dino.Settings) []dino.Move { return s.Example.Moves() },
		Contest:  url.Values{"mode": {string(dino.SeasonMode)}},
	}))
}

func dinoSettings(form Form) (dino.Settings, error) {
	switch dino.Mode(form.Text("mode")) {
	case "", dino.SandboxMode:
		s := dino.Sandbox()
		s.Example = dino.Example(form.Text("example"))
		return s, nil
	case dino.SeasonMode:
		return dino.DefaultSeason(), nil
	}
	return dino.Settings{}, game.Refusal{Code: game.ErrUnknownChoice, Field: "mode"}
}

// dinoMoves reads fields that are named as in the API. Names are not trimmed.
func dinoMoves(form Form, g *dino.Game) (play.Batch[dino.Move], error) {
	var err error
	number := func(field, blank string) int64 {
		n, cause := strconv.ParseInt(cmp.Or(form.Digits(field), blank), 10, 64)
		err = cmp.Or(err, numberRefusal(field, cause))
		return n
	}
	living := func(field string) string { return view.Named(g.Park(), form.Exact(field)) }

	move := dino.Move{Kind: dino.Kind(form.Text("move"))}
	switch move.Kind {
	case dino.KindOrder:
		move = dino.Order(dino.Quantities{Burgers: number("qtyBurger", "0"), Salads: number("qtySalad", "0"), Water: number("qtyWater", "0")})
		if err == nil && g.Season() != nil && move.Quantities == (dino.Quantities{}) {
			err = errEmptyOrder
		}
	case dino.KindAdd:
		move = dino.Add(form.Exact("name"), number("weight", ""), dino.Gender(form.Text("gender")), dino.Species(form.Text("species")))
	case dino.KindBreed:
		move = dino.Breed(form.Exact("name"), living("fatherName"), living("motherName"))
	case dino.KindFight:
		move = dino.Fight(living("challenger"), living("challengee"))
	case dino.KindReweigh:
		move = dino.Reweigh(living("name"), number("weight", ""))
	case dino.KindTurn:
	}
	return play.Just(move), err
}
