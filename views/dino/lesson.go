package dino

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

var lesson = views.Lesson{
	Middle: append(views.Predict("change-first", "fight-first", "orphan"),
		views.Read("stages", "stages", "Park.playTurn"),
		views.Read("api", "actions", "Park.checkAdd"),
	),
	Diagram: views.Diagram{
		Rows: [][]views.Class{
			{
				{Name: "Game", Members: []string{"park *Park", "Apply(Move) error"}},
				{Name: "Park", Members: []string{"turn int", "Check(Move) error", "enqueue(Move)", "playTurn() Report"}},
				{Name: "Report", Members: []string{"Actions []Event", "Stages []StageReport"}},
			},
			{
				{Name: "Queued", Members: []string{"Predicted Outcome"}},
				{Name: "Pantry", Members: []string{"Water Shelf", "Fresh() Quantities"}},
				{Name: "herd", Members: []string{"ranked []*Dinosaur", "rank()"}},
				{Name: "Dinosaur", Members: []string{"Weight int64", "starving bool", "Strength() int64"}},
			},
		},
		Relations: slices.Concat(
			views.Relate(views.Holds, "Park", "Game"), views.Relate(views.Creates, "Report", "Park"),
			views.Relate(views.Holds, "Queued", "Park"), views.Relate(views.Holds, "Pantry", "Park"),
			views.Relate(views.Holds, "herd", "Park"), views.Relate(views.Holds, "Dinosaur", "herd"),
		),
	},
	Examples: map[string]string{"private": "Park", "interface": "Event", "factory": "Breed", "exception": "Park.Check", "javadoc": "Park.Forecast"},
	Exercise: "exercise",
	Requirements: []views.Requirement{
		{ID: "queue", Moment: "queued", Sources: []string{"Park.Check", "Park.enqueue"}},
		{ID: "refusal", Moment: "refused", Sources: []string{"Park.checkAdd", "Game.Apply"}},
		{ID: "strength", Moment: "change-first", Sources: []string{"Dinosaur.weigh", "byRank"}},
		{ID: "pantry", Moment: "worked", Sources: []string{"DeliveredBurgers", "Park.deliver", "Park.expire", "Shelf.take"}},
		{ID: "turn", Moment: "orphan", Sources: []string{"stages", "Park.playTurn"}},
		{ID: "feeding", Moment: "thirst", Sources: []string{"Dinosaur.needs", "Park.feed"}},
		{ID: "breeding", Moment: "birth", Sources: []string{"Park.breed", "Cross", "Park.growBabies", "Park.buryOrphans"}},
		{ID: "fights", Moment: "fight-first", Sources: []string{"Park.checkFight", "Park.fight", "Wrestle"}},
		{ID: "weight", Moment: "change-first", Sources: []string{"Park.checkReweigh", "Park.reweigh"}},
		{ID: "namesakes", Moment: "namesakes", Sources: []string{"Park.add", "herd.join"}},
		{ID: "api", Path: "/dino/api", Sources: []string{"actions", "ErrResourceQuantity"}},
	},
	Facts: []text.Arg{
		text.Int("adult", dino.AdultWeight), text.Int("growth", dino.BabyGrowth), text.Int("fights", dino.FightsPerTurn),
		text.Int("water", dino.DeliveredWater), text.Int("giant", int(giant.Weight)), text.Int("thirst", giantsThirst),
		text.Int("order", 2*giantsThirst-dino.DeliveredWater),
	},
}

var giant = dino.Add("Moss", 5000, dino.Female, dino.Diplodocus)

// giantsThirst is what the giant drinks in its first turn.
const giantsThirst = 6000

type moment = views.Moment[dino.Settings, dino.Move, *dino.Game]

// turnAfter is the moment of the turn that follows some moves.
func turnAfter(decider string, lead ...dino.Move) moment {
	return moment{Settings: dino.Sandbox(), Lead: lead, Move: dino.Turn(), Decider: decider}
}

var moments = map[string]moment{
	"change-first": sumo(dino.ChangeFirst),
	"fight-first":  sumo(dino.FightFirst),
	"orphan":       orphan(),
	"worked":       turnAfter("Park.expire", dino.Worked.Moves()...),
	"thirst":       turnAfter("Park.feed", giant),
	"exercise":     turnAfter("Park.feed", giant),
	"birth":        turnAfter("Park.breed", dino.Worked.Moves()[:4]...),
	"namesakes":    turnAfter("Park.add", dino.Add("Rex", 300, dino.Male, dino.Allosaurus), dino.Add("Rex", 900, dino.Female, dino.Stegosaurus)),
	"queued":       {Settings: dino.Sandbox(), Move: giant, Decider: "Park.enqueue"},
	"refused":      {Settings: dino.Sandbox(), Move: dino.Add("Pip", dino.AdultWeight-1, dino.Male, dino.Eoraptor)},
}

func sumo(example dino.Example) moment {
	m := turnAfter("Park.fight", example.Moves()...)
	m.Choices = []string{"Abe", "Bob", "tie"}
	m.Outcome = func(g *dino.Game) string {
		if outcome := dino.Each[dino.Wrestled](g.Report())[0].Outcome; !outcome.Tie {
			return outcome.Winner
		}
		return "tie"
	}
	change := m.Lead[slices.IndexFunc(m.Lead, func(move dino.Move) bool { return move.Kind == dino.KindReweigh })]
	m.Facts = []text.Arg{text.Int("abe", int(m.Lead[0].Weight)), text.Int("bob", int(m.Lead[1].Weight)), text.Int("change", int(change.Weight))}
	return m
}

func orphan() moment {
	m := turnAfter("Park.buryOrphans", dino.Orphan.Moves()...)
	m.Choices = []string{"adult", "dies"}
	m.Outcome = func(g *dino.Game) string {
		if _, err := g.Park().Find("Pip"); err != nil {
			return "dies"
		}
		return "adult"
	}
	m.Facts = []text.Arg{text.Int("pip", dino.AdultWeight-dino.BabyGrowth)}
	return m
}
