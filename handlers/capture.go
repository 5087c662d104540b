package handlers

import (
	"cmp"
	"net/url"

	"github.com/a-h/templ"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/capture"
)

// Capture returns Creature Capture, played in the hall.
func Capture(hall *play.Hall) Game {
	return Mount(play.NewTable(hall, capture.Rules), Kit[capture.Settings, capture.Move, *capture.Hunt]{
		View:     view.Game,
		Settings: captureSettings,
		Moves:    captureMoves,
		Stage:    view.Stage,
		Tell:     view.Tell,
		InView:   view.InView,
		Teaching: view.Teaching,
		Case:     captureCase,
		Contest:  url.Values{"mode": {string(capture.ExpeditionMode)}},
		Ballot:   view.Ballot,
		Lists:    map[string]func(views.Page, *capture.Hunt, int) templ.Component{"collection": view.Collection},
	})
}

func captureSettings(form Form) (capture.Settings, error) {
	switch capture.Mode(form.Text("mode")) {
	case "", capture.ClassicMode:
		return capture.Classic(), nil
	case capture.ExpeditionMode:
		return capture.Expedition(), nil
	}
	return capture.Settings{}, game.Refusal{Code: game.ErrUnknownChoice, Field: "mode"}
}

func captureCase(form Form) (capture.Settings, error) {
	s := view.UsualCase()
	err := cmp.Or(form.Over("energy", &s.Energy), form.Over("speed", &s.First.Speed), form.Over("strength", &s.First.Strength))
	return s, err
}

func captureMoves(form Form, _ *capture.Hunt) (play.Batch[capture.Move], error) {
	move := capture.Move{Kind: capture.Kind(form.Text("move"))}
	var err error
	if move.Kind == capture.Freeze {
		move.Energy, err = form.Int("energy")
	}
	return play.Just(move), err
}
