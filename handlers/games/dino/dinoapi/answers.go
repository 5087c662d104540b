package dinoapi

import "github.com/menagerie-arcade/menagerie/game/dino"

// Answer is the body of a success. An empty body is nil.
type Answer interface{ answer() }

// Heartbeat answers GET /heartbeat.
type Heartbeat struct {
	Time string `json:"time"`
}

// TurnPlayed answers POST /turn.
type TurnPlayed struct {
	TurnNumber int `json:"turnNumber"`
}

// Quantities is [dino.Quantities] with its zeros written out.
type Quantities struct {
	Burgers int64 `json:"qtyBurger"`
	Salads  int64 `json:"qtySalad"`
	Water   int64 `json:"qtyWater"`
}

// Resources answers GET /resources.
type Resources struct {
	Fresh    Quantities `json:"fresh"`
	Expired  Quantities `json:"expired"`
	Consumed Quantities `json:"consumed"`
}

// Dinosaur answers GET /dinosaurs/{name}.
type Dinosaur struct {
	Name    string       `json:"name"`
	Weight  int64        `json:"weight"`
	Gender  dino.Gender  `json:"gender"`
	Species dino.Species `json:"species"`
}

// Herd answers GET /dinosaurs.
type Herd []Dinosaur

// Prediction answers POST /sumodino.
type Prediction struct {
	PredictedWinner string `json:"predictedWinner"`
}

func (Heartbeat) answer()  {}
func (TurnPlayed) answer() {}
func (Resources) answer()  {}
func (Dinosaur) answer()   {}
func (Herd) answer()       {}
func (Prediction) answer() {}

func resources(park *dino.Park, _ string) (Answer, error) {
	pantry := park.Pantry()
	return Resources{Fresh: Quantities(pantry.Fresh()), Expired: Quantities(pantry.Expired), Consumed: Quantities(pantry.Consumed)}, nil
}

func herd(park *dino.Park, _ string) (Answer, error) {
	all := Herd{} // [] and not null
	for _, d := range park.Herd() {
		all = append(all, describe(d))
	}
	return all, nil
}

func dinosaur(park *dino.Park, name string) (Answer, error) {
	d, err := park.Find(name)
	return describe(d), err
}

func describe(d dino.Dinosaur) Dinosaur {
	return Dinosaur{Name: d.Name, Weight: d.Weight, Gender: d.Gender, Species: d.Species}
}

// Acknowledge returns the answer to a move that the park has just accepted.
func Acknowledge(move dino.Move, park *dino.Park) Answer {
	switch move.Kind {
	case dino.KindTurn:
		return TurnPlayed{TurnNumber: park.Turn()}
	case dino.KindFight:
		queue := park.Queue()
		if predicted := queue[len(queue)-1].Predicted; !predicted.Tie {
			return Prediction{PredictedWinner: predicted.Winner}
		}
		return Prediction{PredictedWinner: "tie"}
	default:
		return nil
	}
}
