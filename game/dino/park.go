package dino

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
)

// Park is the state that the rules speak of: a turn counter, a pantry, a herd
// and a queue of actions. Its exported methods only look; a [Game] changes it.
type Park struct {
	settings Settings
	turn     int
	pantry   Pantry
	herd     herd
	queue    []Queued
	// fights and newcomers count those in the queue.
	fights, newcomers int
}

// Queued is an action that waits for the next turn.
type Queued struct {
	Move
	// Predicted is a fight's outcome by the weights at the time of the request.
	Predicted Outcome
}

func newPark(settings Settings) *Park {
	return &Park{settings: settings, herd: herd{byName: map[string]*Dinosaur{}}}
}

// Turn returns the number of the last turn played, or 0.
func (p *Park) Turn() int { return p.turn }

// Pantry returns a copy of the pantry.
func (p *Park) Pantry() Pantry { return p.pantry.clone() }

// Herd returns a copy of the living dinosaurs, in ranking order.
func (p *Park) Herd() []Dinosaur { return p.herd.list() }

// Find returns the living dinosaur of that name, or [ErrNoSuchName].
func (p *Park) Find(name string) (Dinosaur, error) {
	if d := p.herd.byName[name]; d != nil {
		return *d, nil
	}
	return Dinosaur{}, ErrNoSuchName
}

// Alive reports whether that very individual is in the herd.
func (p *Park) Alive(who Individual) bool { return p.herd.has(who) }

// Queue returns the waiting actions in their order of arrival, in a slice that
// the caller must not change.
func (p *Park) Queue() []Queued { return p.queue }

// Forecast returns what the next turn would bring, by playing it on a copy.
func (p *Park) Forecast() Report { return p.clone().playTurn() }

func (p *Park) clone() *Park {
	other := *p
	other.pantry, other.herd, other.queue = p.pantry.clone(), p.herd.clone(), slices.Clone(p.queue)
	return &other
}

// Check returns the reason why the park would refuse the move, or nil.
func (p *Park) Check(move Move) error {
	if move.Kind == KindTurn {
		if p.turn == MaxTurns {
			return game.Refusal{Code: ErrLastTurn, N: MaxTurns}
		}
		return nil
	}
	action, known := actions[move.Kind]
	if !known {
		return game.ErrUnknownMove
	}
	switch err := action.check(p, move); {
	case err != nil:
		return err
	case len(p.queue) == MaxQueue:
		return game.Refusal{Code: ErrQueueFull, N: MaxQueue}
	case p.bringsNewcomer(move) && len(p.herd.ranked)+p.newcomers == MaxHerd:
		return game.Refusal{Code: ErrHerdFull, N: MaxHerd}
	}
	return nil
}

func (p *Park) bringsNewcomer(move Move) bool {
	return move.Kind == KindAdd ||
		move.Kind == KindBreed && p.herd.byName[move.Father].diet == p.herd.byName[move.Mother].diet
}

// enqueue adds an action that has passed its check, and notes what later
// checks need to know of it.
func (p *Park) enqueue(move Move) {
	queued := Queued{Move: move}
	switch {
	case move.Kind == KindFight:
		challenger, challengee := p.herd.byName[move.Challenger], p.herd.byName[move.Challengee]
		challenger.queuedFight, challengee.queuedFight = true, true
		queued.Predicted = Wrestle(*challenger, *challengee)
		p.fights++
	case move.Kind == KindReweigh:
		p.herd.byName[move.Name].queuedChange += move.Weight
	case p.bringsNewcomer(move):
		p.newcomers++
	}
	p.queue = append(p.queue, queued)
}
