package forest

import (
	"slices"
	"testing"
)

func choices(j *Journey) (ids []string) {
	for _, choice := range Ballot(j) {
		ids = append(ids, choice.ID)
	}
	return ids
}

func TestABallotHoldsOnlyTheMovesThatTheKnightCanMake(t *testing.T) {
	j := sparring(t, 1, 100, 5)
	if got, want := choices(j), []string{"strike", "heavy", "guard", "spell"}; !slices.Equal(got, want) {
		t.Errorf("unhurt, he has %v, want %v", got, want)
	}
	if act(t, j, Strike); !slices.Contains(choices(j), "potion") {
		t.Errorf("hurt, he has %v", choices(j))
	}
}

func TestAfterAFightABallotHoldsTheBoonsOnOffer(t *testing.T) {
	j := sparring(t, 2, 1, 0)
	act(t, j, Strike)
	offer, _ := j.Offer()
	ballot := Ballot(j)
	if len(ballot) == 0 || len(ballot) != len(offer.Boons) {
		t.Fatalf("%v are on offer, and the ballot is %v", offer.Boons, ballot)
	}
	for i, choice := range ballot {
		if choice.ID != string(offer.Boons[i]) || j.Check(choice.Move) != nil {
			t.Errorf("%v stands for %s", choice, offer.Boons[i])
		}
	}
}
