package dino

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/views/learn"
)

// Pictures are those of the lesson.
var Pictures = learn.Pictures{
	Diagram: learn.Diagram{
		Rows: [][]learn.Class{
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
			learn.Relate(learn.Holds, "Park", "Game"), learn.Relate(learn.Creates, "Report", "Park"),
			learn.Relate(learn.Holds, "Queued", "Park"), learn.Relate(learn.Holds, "Pantry", "Park"),
			learn.Relate(learn.Holds, "herd", "Park"), learn.Relate(learn.Holds, "Dinosaur", "herd"),
		),
	},
}
