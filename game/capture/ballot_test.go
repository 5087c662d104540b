package capture

import (
	"strings"
	"testing"
)

func TestABallotHoldsWhatThePlayerCanAfford(t *testing.T) {
	for energy, want := range map[int]string{
		StartEnergy: "web0 bubble0 freeze2 freeze6 freeze12 freeze20",
		WebCost:     "web0 freeze2 freeze6",
		2:           "freeze2",
		1:           "freeze1",
	} {
		var ids []string
		for _, choice := range Ballot(facing(t, Classic(), energy, 10, 10)) {
			ids = append(ids, choice.ID)
			mustApply(t, facing(t, Classic(), energy, 10, 10), choice.Move)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("with %d energy the ballot is %q, want %q", energy, got, want)
		}
	}
}
