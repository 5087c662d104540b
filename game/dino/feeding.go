package dino

import "slices"

// ration is a need or a serving in one of the two lines.
type ration struct{ food, water int64 }

// needs returns what the dinosaur needs from the burger line and from the
// salad line. Doubling comes first; each figure is rounded up once, at the end.
func (d *Dinosaur) needs() (burgers, salads ration) {
	a := d.Weight
	if d.starving {
		a *= 2
	}
	switch d.diet {
	case Carnivore:
		return ration{ceil(a, 1000), ceil(3*a, 5)}, ration{}
	case Herbivore:
		return ration{}, ration{ceil(a, 400), ceil(3*a, 5)}
	default:
		return ration{ceil(a, 2000), ceil(3*a, 10)}, ration{ceil(a, 800), ceil(3*a, 10)}
	}
}

// line is the burger line or the salad line.
type line struct {
	left   ration
	thirst int64 // all the water that it was asked for
}

// serve gives the smaller of the need and what is left, separately for food
// and for water.
func (l *line) serve(need ration) ration {
	got := ration{min(need.food, l.left.food), min(need.water, l.left.water)}
	l.left.food -= got.food
	l.left.water -= got.water
	l.thirst += need.water
	return got
}

// feed serves the burger line strongest first, and the salad line in exactly
// the reverse order. Each line may drink at most half of the water.
func (p *Park) feed() []Event {
	fresh := p.pantry.Fresh()
	burgerLine := line{left: ration{fresh.Burgers, fresh.Water / 2}}
	saladLine := line{left: ration{fresh.Salads, fresh.Water / 2}}

	meals := make([]Ate, len(p.herd.ranked))
	for i, d := range p.herd.ranked {
		need, _ := d.needs()
		got := burgerLine.serve(need)
		meals[i] = Ate{
			Name: d.Name, Starving: d.starving,
			Need: Quantities{Burgers: need.food, Water: need.water},
			Got:  Quantities{Burgers: got.food, Water: got.water},
		}
	}
	for i, d := range slices.Backward(p.herd.ranked) {
		_, need := d.needs()
		got := saladLine.serve(need)
		meals[i].Need = meals[i].Need.Plus(Quantities{Salads: need.food, Water: need.water})
		meals[i].Got = meals[i].Got.Plus(Quantities{Salads: got.food, Water: got.water})
	}

	events := make([]Event, 1, 1+len(meals))
	events[0] = Shared{Water: fresh.Water, BurgerLine: burgerLine.thirst, SaladLine: saladLine.thirst}
	var eaten Quantities
	for i, meal := range meals {
		p.herd.ranked[i].short = meal.Got != meal.Need
		eaten = eaten.Plus(meal.Got)
		events = append(events, meal)
	}
	p.pantry.consume(eaten)
	return events
}
