package night

import (
	"slices"
	"strconv"
	"strings"

	"github.com/menagerie-arcade/menagerie/game/night"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// chip is one fact at a glance: a picture with a number, or a word. Words says
// it in full, for a screen reader or a ballot.
type chip struct {
	Icon, Short, Words string
	Tone               views.Tone
}

func word(tone views.Tone, words string) chip { return chip{Short: words, Words: words, Tone: tone} }

// change is a gain or a loss of something, which the text with that id counts.
func change(p views.Page, icon, id string, amount int) chip {
	c := chip{Icon: icon, Short: p.Signed(amount), Words: "+" + p.T(id, text.N(amount))}
	if amount < 0 {
		c.Words, c.Tone = p.T(id, text.N(amount)), views.Bad
	}
	return c
}

func statusChip(p views.Page, status night.Status, amount int) chip {
	return chip{
		Icon: "status-" + string(status), Short: p.Number(amount),
		Words: p.T("night.effect.status", text.Str("status", statusName(p, status)), text.N(amount)),
	}
}

// statuses lists the statuses in the order in which they are shown.
var statuses = []night.Status{night.Block, night.Edge, night.Thorns, night.Guard, night.Burn, night.Mark, night.Weak}

func statusChips(p views.Page, amounts map[night.Status]int) (chips []chip) {
	for _, status := range statuses {
		if amounts[status] > 0 {
			chips = append(chips, statusChip(p, status, amounts[status]))
		}
	}
	return chips
}

func inWords(chips []chip) string {
	words := make([]string, len(chips))
	for i, c := range chips {
		words[i] = c.Words
	}
	return strings.Join(words, ", ")
}

// outcome is what a piece would do with one of the dice.
type outcome struct {
	// Slot is the die's place. Aim is the target's, or anyAim if it does not matter.
	Slot int
	Aim  string
	// Effect is the piece's own work, and Then the enemies' answer if the turn ends with it.
	Effect, Then []chip
}

const anyAim = "any"

// outcomes previews every move that gives a die to the piece.
func outcomes(p views.Page, f *night.Fight, piece night.Piece) (all []outcome) {
	for move := range f.Placements() {
		if move.Piece != piece.Kind() {
			continue
		}
		o := outcome{Slot: slices.IndexFunc(f.Dice[:], func(die night.Die) bool { return die.ID == move.Die }), Aim: anyAim}
		if piece.Aimed() {
			o.Aim = strconv.Itoa(slices.IndexFunc(f.Foes[:], func(foe night.Foe) bool { return foe.ID == move.Target }))
		}
		o.Effect, o.Then = preview(p, f, move)
		all = append(all, o)
	}
	return all
}

// refusedSlots lists the places of the dice that the piece does not take.
func refusedSlots(f *night.Fight, piece night.Piece) string {
	var slots []string
	for slot, die := range f.Dice {
		if die.Face > 0 && !piece.Takes(die.Face) {
			slots = append(slots, strconv.Itoa(slot))
		}
	}
	return strings.Join(slots, " ")
}

// preview says what placing a die does and, if the turn ends with it, what follows.
func preview(p views.Page, f *night.Fight, move night.Move) (effect, then []chip) {
	result, err := f.Preview(move)
	if err != nil {
		return nil, nil
	}
	switch effect = effectChips(p, f, result); {
	case result.Effect.Lost():
		return append(effect, word(views.Bad, p.T("night.fight.fatal"))), nil
	case len(effect) == 0:
		effect = []chip{word(views.Plain, p.T("night.fight.nothing"))}
	}
	if result.EndsTurn && !result.Effect.Won() {
		then = forecastChips(p, result.Then)
	}
	return effect, then
}

// effectChips sums up a piece's own work, before the enemies answer.
func effectChips(p views.Page, before *night.Fight, result night.Preview) (chips []chip) {
	var notes []chip
	gained, struck := map[night.Status]int{}, false
	for _, event := range result.Events {
		if _, ended := event.(night.TurnEnded); ended {
			break
		}
		switch e := event.(type) {
		case night.Struck:
			struck, gained[night.Edge] = true, 0 // the blow has used it up
		case night.Gained:
			gained[e.Status] += e.Amount
			if e.Foe != (night.Who{}) {
				gained[e.Status] = e.Amount // it is the same for each foe
			}
		case night.DieGiven:
			notes = append(notes, dieChip(p, "night.effect.die", e.Die.Face))
		case night.Pocketed:
			notes = append(notes, dieChip(p, "night.effect.pocket", e.Face))
		case night.Broke:
			notes = append(notes, word(views.Good, p.T("night.effect.stun")))
		case night.FoeHealed:
			notes = append(notes, word(views.Bad, p.T("night.effect.rise")))
		case night.Enraged:
			words := p.T("night.effect.enrage", text.N(e.Amount))
			notes = append(notes, chip{Icon: "level-grudge", Short: p.Signed(e.Amount), Words: words, Tone: views.Bad})
		}
	}
	if struck {
		chips = append(chips, chip{Icon: "intent-attack", Short: p.Number(result.Damage), Words: p.T("night.effect.damage", text.N(result.Damage))})
	}
	if result.Kills > 0 {
		chips = append(chips, word(views.Good, p.T("night.effect.kill")))
	}
	chips = slices.Concat(chips, statusChips(p, gained), notes)
	if health := result.Effect.Knight.Health - before.Knight.Health; health != 0 {
		chips = append(chips, change(p, "health", "night.health", health))
	}
	if gold := result.Effect.Knight.Gold - before.Knight.Gold; gold != 0 {
		chips = append(chips, change(p, "gold", "night.gold", gold))
	}
	return chips
}

func dieChip(p views.Page, id string, face int) chip {
	return chip{Icon: dieIcon(face), Words: p.T(id, text.N(face))}
}

func dieIcon(face int) string { return "die-" + strconv.Itoa(face) }

// forecastChips says how the end of a turn leaves the knight.
func forecastChips(p views.Page, forecast night.Forecast) []chip {
	chips := []chip{word(views.Good, p.T("night.fight.safe"))}
	if forecast.Damage > 0 {
		chips[0] = change(p, "health", "night.health", -forecast.Damage)
	}
	switch {
	case forecast.Health == 0:
		return append(chips, word(views.Bad, p.T("night.fight.fatal")))
	case forecast.Wins:
		return append(chips, word(views.Good, p.T("night.fight.wins")))
	}
	return chips
}
