package night

import (
	"cmp"
	"strings"

	"github.com/menagerie-arcade/menagerie/game/night"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// narrate tells the last few moves.
func narrate(p views.Page, n *night.Night) []views.Entry {
	enemy := func(who night.Who) text.Arg { return text.Str("enemy", enemyName(p, who.Kind)) }
	cause := func(c night.Cause) text.Arg { return text.Str("cause", causeName(p, c)) }
	return views.Narrate(n.Log(), func(event night.Event) views.Line {
		switch e := event.(type) {
		case night.Lit:
			return p.Say(views.Plain, "night.log.lit")
		case night.Arrived:
			if len(e.Path.Band) == 0 {
				return p.Say(views.Plain, "night.log.arrived", text.Str("name", stopName(p, e.Path)))
			}
			return p.Say(views.Plain, "night.enemy."+string(e.Path.Band[0])+".appears")
		case night.Rolled:
			return p.Say(views.Plain, "night.log.rolled", text.Str("dice", rolled(p, e.Dice)))
		case night.Placed:
			return p.Say(views.Plain, "night.log.placed", text.Str("piece", gearName(p, e.Piece)), text.N(e.Die.Face))
		case night.Struck:
			if e.Damage == e.Guarded {
				return p.Say(views.Plain, "night.log.struck", enemy(e.Foe))
			}
		case night.FoeHurt:
			if e.Cause.Piece != "" {
				return p.Say(views.Good, "night.log.foe_hurt", enemy(e.Foe), text.N(e.Amount))
			}
			return p.Say(views.Good, "night.log.foe_hurt_by", enemy(e.Foe), text.N(e.Amount), cause(e.Cause))
		case night.FoeHealed:
			return p.Say(views.Bad, "night.log.foe_healed", enemy(e.Foe), text.N(e.Amount))
		case night.Enraged:
			return p.Say(views.Bad, "night.log.enraged", enemy(e.Foe), text.N(e.Amount))
		case night.Broke:
			return p.Say(views.Good, "night.log.broke", enemy(e.Foe))
		case night.Beaten:
			return p.Say(views.Good, "night.log.beaten", enemy(e.Foe))
		case night.Gained:
			if e.Status != night.Guard {
				return p.Say(views.Plain, "night.log.gained", text.Str("status", statusName(p, e.Status)), text.N(e.Amount))
			}
		case night.DieGiven:
			return p.Say(views.Plain, "night.log.die", text.N(e.Die.Face))
		case night.Acted:
			if words := deed(p, e.Intent); words != "" && e.Intent.Deed != night.Stunned {
				return p.Say(views.Plain, "night.log.acted", enemy(e.Foe), text.Str("deed", words))
			}
		case night.KnightHurt:
			return knightHurt(p, e, cause(e.Cause))
		case night.Healed:
			return p.Say(views.Good, "night.log.healed", cause(e.Cause), text.N(e.Amount))
		case night.GoldChanged:
			return p.Say(views.Plain, "night.log.gold", text.Str("change", p.Signed(e.Amount)))
		case night.Chose:
			return p.Say(views.Plain, "night.log.chose", text.Str("offer", choiceName(p, e.Offer, e.Piece)))
		case night.Ended:
			return p.Say(views.Plain, "night.end."+string(e.Status))
		}
		return views.Line{}
	})
}

func knightHurt(p views.Page, e night.KnightHurt, cause text.Arg) views.Line {
	switch {
	case e.Amount == 0:
		return p.Say(views.Good, "night.log.blocked", cause)
	case e.Blocked > 0:
		return p.Say(views.Bad, "night.log.hurt_blocked", cause, text.N(e.Amount), text.Int("blocked", e.Blocked))
	}
	return p.Say(views.Bad, "night.log.hurt", cause, text.N(e.Amount))
}

func rolled(p views.Page, dice [night.MaxDice]night.Die) string {
	var list []string
	for _, die := range dice {
		if die.Face > 0 {
			list = append(list, p.Number(die.Face))
		}
	}
	return strings.Join(list, ", ")
}

// situation tells a screen reader, as a turn opens, what a sighted player takes in from the scene.
func situation(p views.Page, f *night.Fight) string {
	sentences := []string{pair(p, p.T("night.knight"), p.T("night.health", text.N(f.Knight.Health)))}
	for _, foe := range f.Foes {
		if foe.Alive() {
			facts := []string{p.T("night.health", text.N(foe.Health)), cmp.Or(hits(p, foe), p.T("night.intent.no_hit"))}
			facts = append(facts, intentNotes(p, f, foe)...)
			sentences = append(sentences, pair(p, enemyName(p, foe.Kind), strings.Join(facts, ", ")))
		}
	}
	return strings.Join(sentences, ". ") + "."
}
