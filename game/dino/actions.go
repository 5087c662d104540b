package dino

import (
	"cmp"
	"unicode/utf8"

	"github.com/menagerie-arcade/menagerie/game"
)

// actions gives each action its two halves: the checks when it is asked for,
// in the order in which they answer, and its effect in the next turn.
var actions = map[Kind]struct {
	check func(*Park, Move) error
	run   func(*Park, Queued) Event
}{
	KindOrder:   {(*Park).checkOrder, (*Park).order},
	KindAdd:     {(*Park).checkAdd, (*Park).add},
	KindBreed:   {(*Park).checkBreed, (*Park).breed},
	KindFight:   {(*Park).checkFight, (*Park).fight},
	KindReweigh: {(*Park).checkReweigh, (*Park).reweigh},
}

func (p *Park) checkOrder(m Move) error {
	quantity := func(field string, amount int64) error {
		return cmp.Or(refuseIf(amount < 0, ErrResourceQuantity, field), within(field, amount, 0, MaxNumber))
	}
	return cmp.Or(quantity("qtyBurger", m.Burgers), quantity("qtySalad", m.Salads), quantity("qtyWater", m.Water))
}

func (p *Park) order(q Queued) Event {
	p.pantry.stock(q.Quantities, p.turn, p.settings.ShelfLife)
	return Ordered{q.Quantities}
}

func (p *Park) checkAdd(m Move) error {
	return cmp.Or(
		refuseIf(m.Weight < AdultWeight, ErrWeight, "weight"),
		within("weight", m.Weight, AdultWeight, MaxNumber),
		refuseIf(m.Gender != Male && m.Gender != Female, ErrGender, "gender"),
		refuseIf(m.Species.Diet() == "", ErrSpecies, "species"),
		p.checkNewName(m.Name),
	)
}

func (p *Park) add(q Queued) Event {
	d := p.herd.join(q.Name, q.Weight, q.Gender, q.Species)
	if d == nil {
		return Dropped{Name: q.Name}
	}
	return Joined{Individual: d.Individual, Weight: d.Weight}
}

func (p *Park) checkBreed(m Move) error {
	father, mother := p.herd.byName[m.Father], p.herd.byName[m.Mother]
	if err := cmp.Or(
		p.checkNewName(m.Name),
		refuseIf(father == nil, ErrNoSuchName, "fatherName"),
		refuseIf(mother == nil, ErrNoSuchName, "motherName"),
	); err != nil {
		return err
	}
	return cmp.Or(
		refuseIf(father.Gender != Male, ErrFather, "fatherName"),
		refuseIf(mother.Gender != Female, ErrMother, "motherName"),
	)
}

func (p *Park) breed(q Queued) Event {
	father, mother := p.herd.byName[q.Father].Individual, p.herd.byName[q.Mother].Individual
	offspring, compatible := Cross(mother.Species, father.Species)
	if !compatible {
		return Mismatched{Father: father, Mother: mother}
	}
	baby := p.herd.join(q.Name, BirthWeight, offspring.Gender, offspring.Species)
	if baby == nil {
		return Dropped{Name: q.Name}
	}
	baby.father, baby.mother = &father, &mother
	return Born{Baby: baby.Individual, Father: father, Mother: mother}
}

func (p *Park) checkFight(m Move) error {
	challenger, challengee := p.herd.byName[m.Challenger], p.herd.byName[m.Challengee]
	if err := cmp.Or(
		refuseIf(challenger == nil, ErrNoSuchName, "challenger"),
		refuseIf(challengee == nil, ErrNoSuchName, "challengee"),
	); err != nil {
		return err
	}
	return cmp.Or(
		refuseIf(challenger.queuedFight, ErrAlreadyFighting, "challenger"),
		refuseIf(challengee.queuedFight, ErrAlreadyFighting, "challengee"),
		refuseIf(p.fights == p.settings.Fights, ErrMaxFights, ""),
		refuseIf(challenger.Species == TyrannosaurusRex, ErrArmsTooShort, "challenger"),
		refuseIf(challengee.Species == TyrannosaurusRex, ErrArmsTooShort, "challengee"),
	)
}

func (p *Park) fight(q Queued) Event {
	challenger, challengee := p.herd.byName[q.Challenger], p.herd.byName[q.Challengee]
	outcome := Wrestle(*challenger, *challengee)
	for _, d := range []*Dinosaur{challenger, challengee} {
		d.starving = outcome.Tie || outcome.Winner == d.Name
		d.beaten = !d.starving
	}
	return Wrestled{Challenger: challenger.Individual, Challengee: challengee.Individual, Outcome: outcome, Predicted: q.Predicted}
}

func (p *Park) checkReweigh(m Move) error {
	d := p.herd.byName[m.Name]
	if d == nil {
		return game.Refusal{Code: ErrNoSuchName, Field: "name"}
	}
	return cmp.Or(
		within("weight", m.Weight, MinNumber, MaxNumber),
		refuseIf(d.Baby(), ErrBabyWeightChange, "name"),
		refuseIf(d.Weight+d.queuedChange+m.Weight < AdultWeight, ErrWeightChange, "weight"),
	)
}

func (p *Park) reweigh(q Queued) Event {
	d := p.herd.byName[q.Name]
	d.weigh(d.Weight + q.Weight)
	return Reweighed{Name: d.Name, Change: q.Weight, Weight: d.Weight}
}

// checkNewName sees only the living: a queued newcomer's name is still free.
func (p *Park) checkNewName(name string) error {
	return cmp.Or(checkName(name), refuseIf(p.herd.byName[name] != nil, ErrDuplicateName, "name"))
}

func checkName(name string) error {
	if name == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxNameLength {
		return game.Refusal{Code: ErrName, Field: "name", N: MaxNameLength}
	}
	return nil
}

func refuseIf(wrong bool, code game.Code, field string) error {
	if wrong {
		return game.Refusal{Code: code, Field: field}
	}
	return nil
}
