package flight

import (
	"encoding/json"

	"github.com/menagerie-arcade/menagerie/game/space"
)

// reelTicks is the length at which a reel takes no further move.
const reelTicks = 10 * space.TicksPerSecond

// reel is a stretch of a stored flight, as its socket told it. It is read by static/js/space/film.js.
type reel struct {
	Rules hello `json:"rules"`
	// Moves has each move's frames, one for every tick.
	Moves [][][]byte `json:"moves"`
	// Over says that the flight ends with this reel.
	Over bool `json:"over"`
}

// Reel flies the first of the moves again, a tick at a time, and returns their frames as JSON.
func Reel(f *space.Flight, moves []space.Move) ([]byte, error) {
	r := reel{Rules: greet(f.Settings()), Moves: [][][]byte{}}
	end := f.Summary().Done + reelTicks
	for _, move := range moves {
		if f.Summary().Done >= end {
			break
		}
		frames := [][]byte{}
		for _, hold := range move.Holds {
			for i := 0; i < hold.Ticks && !f.Summary().Over(); i++ {
				if err := f.Apply(oneTick(hold.Input)); err != nil {
					return nil, err
				}
				frames = append(frames, appendFrame(nil, f, f.Log().Last(), r.Rules.Kinds))
			}
		}
		r.Moves, r.Over = append(r.Moves, frames), move.Retire
	}
	r.Over = r.Over || f.Summary().Over()
	return json.Marshal(r)
}

func oneTick(input space.Input) space.Move {
	return space.Move{Holds: []space.Hold{{Input: input, Ticks: 1}}}
}
