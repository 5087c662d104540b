package forest

import "slices"

// A strategy is not a rule: a run stores the plain moves that it chose, so it
// can be improved without changing any old run.

// Sensible returns the move that a careful player would make, going only by
// what the page shows. The journey must not be over.
func Sensible(j *Journey) Move {
	if offer, choosing := j.Offer(); choosing {
		return Move{Action: TakeBoon, Choice: sensibleBoon(j, offer)}
	}
	return Move{Action: sensibleAction(j)}
}

func sensibleAction(j *Journey) Action {
	knight, enemy := j.knight, j.Enemy()
	threat := enemy.Intent().Threat
	can := func(action Action) bool { return knight.Can(action) == nil }
	worth := func(action Action) int { return j.Reach(action).Min + j.Reach(action).Max }

	switch {
	case j.Reach(Strike).Min >= enemy.Health():
		return Strike
	case threat == Fierce:
		return Guard
	case can(Potion) && knight.Health() <= knight.MaxHealth()/3:
		return Potion
	case threat == Harmless && worth(Heavy) > worth(Strike):
		return Heavy
	case can(Spell) && worth(Spell) > worth(Strike)*4/3:
		return Spell
	}
	return Strike
}

func sensibleBoon(j *Journey, offer Offer) Boon {
	wishes := []Boon{Sharpen, Refill, Heal}
	if j.knight.Health() <= j.knight.MaxHealth()/2 {
		wishes = []Boon{Heal, Refill, Sharpen}
	}
	for _, boon := range wishes {
		if slices.Contains(offer.Boons, boon) {
			return boon
		}
	}
	return offer.Boons[0]
}
