package capture

import "testing"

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
	if p.Energy() != 18 || !p.HasEnergy() || p.String() != "Player{energy: 18}" {
		t.Errorf("asking changed %v", p)
	}
}

func TestPlayerModifiers(t *testing.T) {
	p := NewPlayer(10, Classic().Costs)
	if !p.Pay(web) || p.HasEnergy() {
		t.Errorf("after spending the last energy: %v", p)
	}
	if p.Gain(22) != 22 || p.Gain(-5) != 22 || p.Energy() != 22 {
		t.Errorf("after a reward: %v", p)
	}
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
