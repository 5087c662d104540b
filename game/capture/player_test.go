package capture

import (
	"testing"

	"github.com/menagerie-arcade/menagerie/game/internal/expect"
)

var (
	web    = Move{Kind: Web}
	bubble = Move{Kind: Bubble}
	retire = Move{Kind: Retire}
)

func TestPlayerInspectors(t *testing.T) {
	p := NewPlayer(18, Classic().Costs)
	for move, want := range map[Move]struct {
		cost       int
		affordable bool
	}{
		web: {10, true}, bubble: {20, false}, Ray(18): {18, true}, Ray(19): {19, false}, Ray(-3): {0, true}, retire: {0, true},
	} {
		if p.Cost(move) != want.cost || p.CanAfford(move) != want.affordable {
			t.Errorf("%v: cost %d, affordable %v; want %+v", move, p.Cost(move), p.CanAfford(move), want)
		}
	}
	expect.Equal(t, "energy", p.Energy(), 18)
	expect.Equal(t, "has energy", p.HasEnergy(), true)
	expect.Equal(t, "the player after all that asking", p.String(), "Player{energy: 18}")
}

func TestPlayerModifiers(t *testing.T) {
	p := NewPlayer(10, Classic().Costs)
	expect.Equal(t, "paid for a web", p.Pay(web), true)
	expect.Equal(t, "has energy after it", p.HasEnergy(), false)
	expect.Equal(t, "total after a reward", p.Gain(22), 22)
	expect.Equal(t, "total after a negative reward", p.Gain(-5), 22)
	expect.Equal(t, "energy", p.Energy(), 22)
}

// Pay is a modifier: it changes the player, unless it refuses.
func TestPayingChangesTheEnergy(t *testing.T) {
	p := NewPlayer(30, Classic().Costs)

	if !p.Pay(bubble) || p.Energy() != 10 {
		t.Errorf("after a bubble: %v", p)
	}
	if p.Pay(bubble) || p.Energy() != 10 {
		t.Errorf("after one too many: %v", p)
	}
}
