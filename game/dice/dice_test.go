package dice_test

import (
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

func rolls(s *dice.Stream) []int {
	var out []int
	for range 6 {
		out = append(out, s.Between(1, 100))
	}
	return out
}

func TestRollsNeverChange(t *testing.T) {
	want := []int{33, 6, 2, 28, 34, 91}
	if got := rolls(dice.SeedFrom("menagerie").Stream("creature", 7)); !slices.Equal(got, want) {
		t.Errorf("got %#v, want %v", got, want)
	}
}

func TestSeedPurposeAndIndexEachGiveAnotherStream(t *testing.T) {
	seed := dice.SeedFrom("a")
	first := rolls(seed.Stream("enemy", 1))
	for name, other := range map[string]*dice.Stream{
		"seed": dice.SeedFrom("b").Stream("enemy", 1), "purpose": seed.Stream("boons", 1), "index": seed.Stream("enemy", 2),
	} {
		if slices.Equal(first, rolls(other)) {
			t.Errorf("another %s gave the same rolls", name)
		}
	}
}

func TestBetweenIsUniformAndIncludesBothEnds(t *testing.T) {
	stream, counts := dice.Seed{}.Stream("test", 0), map[int]int{}
	for range 25_000 {
		counts[stream.Between(1, 25)]++
	}
	for face := 1; face <= 25; face++ {
		if counts[face] < 880 || counts[face] > 1120 {
			t.Errorf("%d came up %d times in 25,000", face, counts[face])
		}
	}
	if len(counts) != 25 {
		t.Errorf("rolled %d faces", len(counts))
	}
}

func TestShuffledGivesEveryOrderAndKeepsTheOriginal(t *testing.T) {
	stream, items, orders := dice.Seed{}.Stream("test", 0), []byte("abc"), map[string]bool{}
	for range 200 {
		orders[string(dice.Shuffled(stream, items))] = true
	}
	if len(orders) != 6 || string(items) != "abc" {
		t.Errorf("orders %v, original %s", orders, items)
	}
}

func TestSeedText(t *testing.T) {
	seed := dice.NewSeed()
	text, _ := seed.MarshalText()
	var back dice.Seed
	if err := back.UnmarshalText(text); err != nil || back != seed || seed == dice.NewSeed() {
		t.Errorf("%s came back as %s, %v", seed, back, err)
	}
	for _, bad := range []string{"", "abc", string(text) + "00", "zz" + string(text[2:])} {
		if back.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("accepted %q", bad)
		}
	}
}
