package night

import "github.com/menagerie-arcade/menagerie/game"

// Preview is exactly what a move in a fight will do, up to the next roll.
type Preview struct {
	// Events are those that the move will log. If it ends the turn they go on,
	// after a [TurnEnded], with the enemies' answer.
	Events []Event
	// Effect is the fight once the piece has done its work, before any answer.
	Effect Fight
	// Damage is the health that the piece takes from enemies, and Kills how many
	// of them fall.
	Damage, Kills int
	// EndsTurn says that no move of this turn can follow.
	EndsTurn bool
	// Then is what the enemies do if no other die is placed.
	Then Forecast
}

// Forecast is exactly what happens if the turn ends now.
type Forecast struct {
	// Threats is the damage that the foe in each place will aim at the knight.
	// It is 0 for one that burns to death first.
	Threats [MaxFoes]int
	// Damage is all that gets through to him, the cold included.
	Damage int
	// Health is what he is left with, and Wins says that the fight is then won.
	Health int
	Wins   bool
}

// Preview plays the move on a copy of the fight, and says what it did.
func (f *Fight) Preview(move Move) (Preview, error) {
	if err := f.Check(move); err != nil {
		return Preview{}, err
	}
	whole := f.watched()
	whole.play(move)

	effect := *f
	effect.log = nil
	if move.Action == Place {
		effect.place(move)
	}
	p := Preview{
		Events: whole.log.Last(), Effect: effect, EndsTurn: whole.TurnOver(),
		Damage: effect.Dealt - f.Dealt, Kills: f.count() - effect.count(),
		Then: effect.Forecast(),
	}
	if whole.decided() {
		p.Then.Health = whole.Knight.Health // a charm may act after the last blow
	}
	return p, nil
}

// Forecast ends the turn on a copy of the fight, and says what the enemies did.
func (f *Fight) Forecast() (forecast Forecast) {
	after := f.watched()
	if !after.TurnOver() {
		after.play(Move{Action: EndTurn})
	}
	for _, event := range after.log.Last() {
		hurt, ok := event.(KnightHurt)
		if !ok {
			continue
		}
		forecast.Damage += hurt.Amount
		if foe := hurt.Cause.Foe; foe != (Who{}) {
			forecast.Threats[foe.Place] += hurt.Amount + hurt.Blocked
		}
	}
	forecast.Health, forecast.Wins = after.Knight.Health, after.Won()
	return forecast
}

// watched returns a copy of the fight with an empty log of its own.
func (f *Fight) watched() *Fight {
	other := *f
	other.log = new(game.Log[Event])
	return &other
}

// Toll returns all that enemies charge for giving that face to that piece.
func (f *Fight) Toll(piece GearKind, face int) (total Toll) {
	for foe := range f.standing() {
		toll := foe.enemy.Toll(foe, piece, face)
		total.Gold += toll.Gold
		total.Health += toll.Health
	}
	return total
}
