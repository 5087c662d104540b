package handlers

import (
	"cmp"

	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/game/play"
	view "github.com/menagerie-arcade/menagerie/views/forest"
)

// Forest returns JavaBean Forest, played in the hall.
func Forest(hall *play.Hall) Game {
	return Mount(play.NewTable(hall, forest.Rules), Kit[forest.Settings, forest.Move, *forest.Journey]{
		View:     view.Game,
		Settings: forestSettings,
		Moves:    forestMoves,
		Stage:    view.Stage,
		Tell:     view.Tell,
		InView:   view.InView,
		Teaching: view.Teaching,
		Case:     forestCase,
		Ballot:   view.Ballot,
	})
}

func forestSettings(form Form) (forest.Settings, error) {
	s := forest.Default()
	s.Name = cmp.Or(form.Text("name"), s.Name)
	s.Weapon = cmp.Or(forest.Source(form.Text("weapon")), s.Weapon)
	s.Variety = cmp.Or(forest.Variety(form.Text("variety")), s.Variety)
	var err error
	if count := form.Digits("enemies"); count != "" {
		s.Enemies, err = forest.ParseCount(count)
	}
	return s, numberRefusal("enemies", err)
}

func forestCase(form Form) (forest.Settings, error) {
	s, err := forestSettings(form)
	s.First = cmp.Or(forest.Kind(form.Text("first")), s.Kinds[0].Kind)
	return s, err
}

func forestMoves(form Form, j *forest.Journey) (play.Batch[forest.Move], error) {
	switch action := forest.Action(form.Text("move")); action {
	case "watch":
		return watch(j, func() bool { return false }), nil
	case "watch-fight":
		return watch(j, func() bool { _, won := j.Offer(); return won }), nil
	case "watch-round":
		return watch(j, func() bool { return true }), nil
	case forest.TakeBoon:
		return play.Just(forest.Move{Action: action, Choice: forest.Boon(form.Text("choice"))}), nil
	default:
		return play.Just(forest.Move{Action: action}), nil
	}
}

// watch lets the sensible strategy make a move, and go on until it has done
// enough or the journey is over.
func watch(j *forest.Journey, enough func() bool) play.Batch[forest.Move] {
	return play.Batch[forest.Move]{Assisted: true, Moves: func(yield func(forest.Move) bool) {
		for yield(forest.Sensible(j)) {
			if j.Summary().Over() || enough() {
				return
			}
		}
	}}
}
