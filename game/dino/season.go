package dino

import (
	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// The reasons for which a season refuses an action that the rules allow.
const (
	ErrTooDear   game.Code = "dino.too_dear"   // the refusal's N is the cost
	ErrNoActions game.Code = "dino.no_actions" // the refusal's N is the limit
)

// Season makes a game of a park: a first herd, a budget, goals and a last
// turn. It only watches the park and refuses more; it changes no rule.
type Season struct {
	settings SeasonSettings
	park     *Park
	founders []Individual
	goals    []Goal
	coins    int64
}

// openSeason settles the first herd in an empty park, and draws the goals.
func openSeason(settings SeasonSettings, park *Park, seed dice.Seed) *Season {
	s := &Season{settings: settings, park: park}
	names := dice.Shuffled(seed.Stream("names", 0), settings.Names)
	for _, stock := range settings.Stocks {
		for _, gender := range []Gender{Female, Male} {
			rolls := seed.Stream("founder", len(s.founders))
			weight := 100 * int64(rolls.Between(stock.Lightest, stock.Heaviest))
			founder := park.herd.join(names[len(s.founders)], weight, gender, dice.Pick(rolls, stock.Species))
			s.founders = append(s.founders, founder.Individual)
		}
	}
	park.startAfresh()

	for i, aim := range dice.Shuffled(seed.Stream("goals", 0), settings.Pool)[:settings.Goals] {
		s.goals = append(s.goals, s.set(aim, seed.Stream("goal", i)))
	}
	s.measure(Report{})
	s.coins = int64(settings.Spare) + settings.Prices.Cost(Order(Quantities{Water: s.upkeep()}))
	return s
}

// upkeep returns the water that the first herd would have to order to last
// the season, so that a heavy herd comes with a larger budget.
func (s *Season) upkeep() int64 {
	thirst := Each[Shared](s.park.Forecast())[0]
	perTurn := thirst.BurgerLine + thirst.SaladLine - s.park.settings.Delivery.Water
	// What the thirstier line's half leaves over is there again the next turn.
	reserve := max(thirst.BurgerLine, thirst.SaladLine) - min(thirst.BurgerLine, thirst.SaladLine)
	return max(perTurn*int64(s.settings.Turns)+reserve, 0)
}

// check refuses what the season does not allow of a move that the park does.
func (s *Season) check(move Move) error {
	switch cost := s.settings.Prices.Cost(move); {
	case move.Kind == KindTurn:
		return nil
	case s.ActionsLeft() == 0:
		return game.Refusal{Code: ErrNoActions, N: s.settings.Actions}
	case cost > s.coins:
		return game.Refusal{Code: ErrTooDear, N: int(cost)}
	case move.Kind == KindReweigh:
		return within("weight", move.Weight, -s.settings.MaxChange, s.settings.MaxChange)
	}
	return nil
}

// follow takes note of a move that has been played, and of the last report.
func (s *Season) follow(move Move, last Report) {
	s.coins -= s.settings.Prices.Cost(move)
	if move.Kind == KindTurn {
		s.measure(last)
	}
}

func (s *Season) over() bool { return s.park.turn == s.settings.Turns }

// Coins returns what is left of the budget.
func (s *Season) Coins() int64 { return s.coins }

// ActionsLeft returns how many more actions may be queued for the next turn.
func (s *Season) ActionsLeft() int { return s.settings.Actions - len(s.park.queue) }

// Goals returns the goals as they stand. The caller must not change them.
func (s *Season) Goals() []Goal { return s.goals }

// Score is what a season's score is made of.
type Score struct {
	Goals, Dinosaurs, Tonnes int
	// Coins is 0 unless every goal is met.
	Coins int
	Total int
}

// Score returns the score if the season ended now.
func (s *Season) Score() Score {
	score := Score{Dinosaurs: len(s.park.herd.ranked), Tonnes: int(s.mass() / 1000)}
	for _, goal := range s.goals {
		if goal.Met() {
			score.Goals++
		}
	}
	if score.Goals == len(s.goals) {
		score.Coins = int(s.coins)
	}
	points := s.settings.Points
	score.Total = score.Goals*points.Goal + score.Dinosaurs*points.Dinosaur + score.Tonnes*points.Tonne + score.Coins
	return score
}

// summary counts a season as won if it ends with every goal met. Until then it
// has earned its score only in part, or a round closed early would be won by
// whoever had not yet risked a turn.
func (s *Season) summary() game.Summary {
	score := s.Score()
	earned := score.Total * s.park.turn / s.settings.Turns
	summary := game.Summary{Mode: string(SeasonMode), Status: game.Playing, Score: earned, Done: s.park.turn, Total: s.settings.Turns}
	if s.over() {
		summary.Status = game.Lost
		if score.Goals == len(s.goals) {
			summary.Status = game.Won
		}
	}
	return summary
}
