package dino

// Kind says what a move is: a turn, one of the five actions, or one of the two
// that only a season has.
type Kind string

// The kinds of move.
const (
	KindTurn    Kind = "turn"
	KindOrder   Kind = "order"
	KindAdd     Kind = "add"
	KindBreed   Kind = "breed"
	KindFight   Kind = "fight"
	KindReweigh Kind = "weight"
)

// The kinds of move that take effect at once, in a season whose settings allow them.
const (
	KindTakeBack Kind = "take-back"
	KindStanding Kind = "standing"
)

// Move is a turn or an action, in the flat form in which it is stored. Make one
// with [Turn], [Order], [Add], [Breed], [Fight], [Reweigh], [TakeBack] or [Standing].
type Move struct {
	Kind Kind `json:"move"`
	Quantities
	Name       string  `json:"name,omitempty"`
	Weight     int64   `json:"weight,omitempty"`
	Gender     Gender  `json:"gender,omitempty"`
	Species    Species `json:"species,omitempty"`
	Father     string  `json:"fatherName,omitempty"`
	Mother     string  `json:"motherName,omitempty"`
	Challenger string  `json:"challenger,omitempty"`
	Challengee string  `json:"challengee,omitempty"`
	Place      int     `json:"place,omitempty"`
	On         bool    `json:"on,omitempty"`
}

// Turn plays a turn.
func Turn() Move { return Move{Kind: KindTurn} }

// Order asks for resources.
func Order(quantities Quantities) Move { return Move{Kind: KindOrder, Quantities: quantities} }

// Add asks for an adult to join the herd.
func Add(name string, weight int64, gender Gender, species Species) Move {
	return Move{Kind: KindAdd, Name: name, Weight: weight, Gender: gender, Species: species}
}

// Breed asks for a baby of that name.
func Breed(name, father, mother string) Move {
	return Move{Kind: KindBreed, Name: name, Father: father, Mother: mother}
}

// Fight asks for a sumo fight.
func Fight(challenger, challengee string) Move {
	return Move{Kind: KindFight, Challenger: challenger, Challengee: challengee}
}

// Reweigh asks for an adult to gain so many kg, or to lose them if negative.
func Reweigh(name string, change int64) Move {
	return Move{Kind: KindReweigh, Name: name, Weight: change}
}

// TakeBack removes the action at that place in the queue, counted from 1.
func TakeBack(place int) Move { return Move{Kind: KindTakeBack, Place: place} }

// Standing resumes the standing order, or stops it.
func Standing(on bool) Move { return Move{Kind: KindStanding, On: on} }
