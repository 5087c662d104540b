package forest

import "github.com/menagerie-arcade/menagerie/game"

// Ballot returns the boons on offer, or else the moves that the knight can make
// in the fight.
func Ballot(j *Journey) (ballot []game.Choice[Move]) {
	offer, _ := j.Offer()
	for _, boon := range offer.Boons {
		ballot = append(ballot, game.Choice[Move]{ID: string(boon), Move: Move{Action: TakeBoon, Choice: boon}})
	}
	for _, action := range []Action{Strike, Heavy, Guard, Spell, Potion} {
		if move := (Move{Action: action}); j.Check(move) == nil {
			ballot = append(ballot, game.Choice[Move]{ID: string(action), Move: move})
		}
	}
	return ballot
}
