package capture

import (
	"testing"

	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/internal/expect"
)

func TestCreatureInspectors(t *testing.T) {
	c := NewCreature(4, 10, Classic().Nature)
	speed, strength := c.Original()
	expect.Equal(t, "original speed", speed, 4)
	expect.Equal(t, "original strength", strength, 10)
	expect.Equal(t, "caught by a web", c.CaughtByWeb(), true)
	expect.Equal(t, "trapped by a bubble", c.TrappedByBubble(), false)
	expect.Equal(t, "reward", c.Reward(), 14)
	expect.Equal(t, "drain of a ray of 7", c.Drain(7), 3)
	expect.Equal(t, "drain of a negative ray", c.Drain(-4), 0)
	expect.Equal(t, "the creature after all that asking", c.String(), "Creature{speed: 4 of 4, strength: 10 of 10}")
}

func TestCreatureIsHit(t *testing.T) {
	type traits struct{ speed, strength int }
	for name, test := range map[string]struct {
		before   traits
		move     Move
		captured bool
		after    traits
	}{
		"a web catches speed 4":           {traits{4, 25}, web, true, traits{4, 25}},
		"a web misses speed 5":            {traits{5, 1}, web, false, traits{5, 1}},
		"a bubble traps strength 9":       {traits{25, 9}, bubble, true, traits{25, 9}},
		"strength 10 breaks a bubble":     {traits{1, 10}, bubble, false, traits{1, 10}},
		"a ray takes half from both":      {traits{23, 17}, Ray(12), false, traits{17, 11}},
		"an odd ray rounds down":          {traits{23, 17}, Ray(13), false, traits{17, 11}},
		"a ray of 1 drains nothing":       {traits{1, 1}, Ray(1), false, traits{1, 1}},
		"exactly 0 does not capture":      {traits{6, 6}, Ray(12), false, traits{0, 0}},
		"speed below 0 captures":          {traits{5, 25}, Ray(12), true, traits{-1, 19}},
		"strength below 0 captures":       {traits{25, 5}, Ray(12), true, traits{19, -1}},
		"a move with no weapon is no hit": {traits{1, 1}, retire, false, traits{1, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			c := NewCreature(test.before.speed, test.before.strength, Classic().Nature)
			expect.Equal(t, "captured", c.Hit(test.move), test.captured)
			expect.Equal(t, "speed and strength", traits{c.speed, c.strength}, test.after)
			expect.Equal(t, "reward", c.Reward(), test.before.speed+test.before.strength)
		})
	}
}

func TestWebAndBubbleGoByCurrentValues(t *testing.T) {
	c := NewCreature(7, 12, Classic().Nature)
	expect.Equal(t, "captured by the ray", c.Freeze(6), false)
	expect.Equal(t, "caught by a web after it", c.CaughtByWeb(), true)
	expect.Equal(t, "trapped by a bubble after it", c.TrappedByBubble(), true)
}

func TestSpeedAndStrengthAreIndependentAndUniformFrom1To25(t *testing.T) {
	counts := map[[2]int]int{}
	for i := range 62_500 {
		speed, strength := RandomCreature(dice.Seed{}.Stream("creature", i), Classic().Nature).Original()
		counts[[2]int{speed, strength}]++
	}
	for pair, count := range counts {
		if min(pair[0], pair[1]) < 1 || max(pair[0], pair[1]) > 25 {
			t.Errorf("%v is not within 1 to 25", pair)
		}
		if count < 55 || count > 145 {
			t.Errorf("%v came up %d times, want about 100", pair, count)
		}
	}
	if len(counts) != 625 {
		t.Errorf("saw %d pairs", len(counts))
	}
}

// CaughtByWeb is an inspector: it answers, and changes nothing.
func TestAWebOnlyAsks(t *testing.T) {
	slow := NewCreature(4, 20, Classic().Nature)
	before := *slow

	if !slow.CaughtByWeb() {
		t.Errorf("a web missed %v", slow)
	}
	if *slow != before {
		t.Errorf("asking changed it to %v", slow)
	}
}
