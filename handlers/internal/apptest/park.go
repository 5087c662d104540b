package apptest

import (
	"fmt"

	"github.com/menagerie-arcade/menagerie/game/dino"
)

// FullPark returns the moves of a sandbox with a full herd and a full queue. With
// [dino.MaxTurns] it is the costliest run there is to replay.
func FullPark(turns int) (moves []dino.Move) {
	for i := range dino.MaxHerd {
		moves = append(moves, dino.Add(fmt.Sprint("dino ", i), int64(100+i), []dino.Gender{"m", "f"}[i%2], dino.Diets()[i%3].Species()[i%5]))
	}
	for turn := range turns {
		moves = append(moves, dino.Order(dino.Quantities{Burgers: 9000, Salads: 9000, Water: 2_000_000}))
		for i := 0; turn > 0 && i < 6+turn%2; i++ {
			moves = append(moves, dino.Reweigh(fmt.Sprint("dino ", (turn*7+i)%dino.MaxHerd), 13))
		}
		moves = append(moves, dino.Turn())
	}
	for range dino.MaxQueue {
		moves = append(moves, dino.Reweigh("dino 1", 1))
	}
	return moves
}
