package dino_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	. "github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/internal/expect"
)

// These tests follow the sections of docs/dino.md.

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func apply(t failer, g *Game, moves ...Move) *Game {
	t.Helper()
	for _, move := range moves {
		if err := g.Apply(move); err != nil {
			t.Fatalf("%+v: %v", move, err)
		}
	}
	return g
}

func parkWith(t failer, settings Settings, moves ...Move) *Game {
	t.Helper()
	g, err := New(Version, settings, dice.Seed{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return apply(t, g, moves...)
}

func park(t failer, moves ...Move) *Game { t.Helper(); return parkWith(t, Sandbox(), moves...) }

func refuse(t *testing.T, g *Game, want game.Code, move Move) {
	t.Helper()
	queued := len(g.Park().Queue())
	if err := g.Apply(move); !errors.Is(err, want) || len(g.Park().Queue()) != queued {
		t.Errorf("%+v gave %v, want %v", move, err, want)
	}
}

func herd(g *Game) string {
	var parts []string
	for _, d := range g.Park().Herd() {
		parts = append(parts, fmt.Sprint(d.Name, " ", d.Weight))
	}
	return strings.Join(parts, ", ")
}

func deaths(r Report) string {
	var parts []string
	for _, d := range Each[Died](r) {
		parts = append(parts, d.Name+" "+string(d.Cause))
	}
	return strings.Join(parts, ", ")
}

func meal(g *Game, name string) Ate {
	meals := Each[Ate](g.Report())
	return meals[slices.IndexFunc(meals, func(a Ate) bool { return a.Name == name })]
}

func q(burgers, salads, water int64) Quantities {
	return Quantities{Burgers: burgers, Salads: salads, Water: water}
}

func turns(n int) []Move { return slices.Repeat([]Move{Turn()}, n) }

func herbivore(name string, weight int64) Move { return Add(name, weight, Male, Triceratops) }
func carnivore(name string, weight int64) Move { return Add(name, weight, Male, Allosaurus) }
func omnivore(name string, weight int64) Move  { return Add(name, weight, Male, Eoraptor) }

var (
	ada = Add("Ada", 500, Female, Ankylosaurus)
	bob = Add("Bob", 500, Male, Ankylosaurus)
	pip = Breed("Pip", "Bob", "Ada")
	// famine makes the named herbivore too heavy to be fed. It is served last.
	famine = func(name string) Move { return Reweigh(name, 1_000_000) }
)

func TestAnActionChangesNothingUntilTheTurn(t *testing.T) {
	g := park(t, ada, Order(q(1, 2, 3)))
	expect.Equal(t, "turn before", g.Park().Turn(), 0)
	expect.Equal(t, "herd before", herd(g), "")
	expect.Equal(t, "pantry before", g.Park().Pantry().Fresh(), q(0, 0, 0))
	expect.Equal(t, "queued before", len(g.Park().Queue()), 2)
	apply(t, g, Turn())
	expect.Equal(t, "turn after", g.Park().Turn(), 1)
	expect.Equal(t, "herd after", herd(g), "Ada 500")
	expect.Equal(t, "queued after", len(g.Park().Queue()), 0)
	expect.Equal(t, "over", g.Summary().Over(), false)
}

func TestSection1NamesGendersAndSpeciesAreExact(t *testing.T) {
	g := park(t, herbivore("Rex", 100), Turn(), herbivore("rex", 100), herbivore(" Rex", 100), herbivore(strings.Repeat("é", 100), 100))
	refuse(t, g, ErrDuplicateName, herbivore("Rex", 100))
	refuse(t, g, ErrGender, Add("A", 100, "M", Triceratops))
	refuse(t, g, ErrSpecies, Add("A", 100, Male, "triceratops"))
	refuse(t, g, ErrSpecies, Add("A", 100, Male, "Triceratops "))
	refuse(t, g, ErrWeight, herbivore("A", 99))
	for _, name := range []string{"", strings.Repeat("é", 101), "\xff"} {
		refuse(t, g, ErrName, herbivore(name, 100))
	}
	apply(t, g, famine("Rex"), Turn(), herbivore("Rex", 300), Turn())
	expect.Equal(t, "the name of the dead is free", g.Park().Herd()[0].Weight, 300)
}

func TestSection1StrengthAndRanking(t *testing.T) {
	g := park(t,
		Add("hm", 101, Male, Triceratops), Add("hf", 101, Female, Triceratops), Add("cm", 101, Male, Allosaurus),
		Add("cf", 101, Female, Allosaurus), Add("Om", 101, Male, Eoraptor), Add("Zed", 152, Male, Diplodocus), Add("éa", 228, Male, Diplodocus), Turn())
	var got []string
	for _, d := range g.Park().Herd() {
		got = append(got, fmt.Sprint(d.Name, " ", d.Strength()))
	}
	// 151.5 and 152 are equal once rounded, and capitals come first.
	expect.Equal(t, "ranking", got, []string{"cf 228", "éa 228", "Om 152", "Zed 152", "cm 152", "hf 152", "hm 101"})
	expect.Equal(t, "it follows the weight", apply(t, g, Reweigh("hm", 200), Turn()).Park().Herd()[0].Name, "hm")
}

func TestSection1StarvingLastsOneTurn(t *testing.T) {
	g := park(t, ada, bob, Turn())
	expect.Equal(t, "added", meal(g, "Ada").Starving, true)
	apply(t, g, pip, Reweigh("Ada", 10), Turn())
	expect.Equal(t, "born", meal(g, "Pip").Starving, true)
	expect.Equal(t, "a mother that changed weight", meal(g, "Ada").Starving, false)
	expect.Equal(t, "just grown up", meal(apply(t, g, turns(3)...), "Pip").Starving, false)
}

func TestSection2DeliveryAndShelfLife(t *testing.T) {
	g := park(t, Order(q(7, 8, 9)))
	for turn, want := range []Quantities{1: {}, 3: {}, 4: q(0, 258, 0), 5: q(107, 508, 0), 10: q(607, 1758, 0), 11: q(707, 2008, 10009)} {
		if turn > 0 {
			apply(t, g, Turn())
		}
		if pantry := g.Park().Pantry(); turn < 4 || want != (Quantities{}) {
			expect.Equal(t, fmt.Sprint("expired after turn ", turn), pantry.Expired, want)
		}
	}
	expect.Equal(t, "fresh", g.Park().Pantry().Fresh(), q(400, 750, 100_000))
}

func TestSection2OldestFirstAndExpiryBeforeFeeding(t *testing.T) {
	g := park(t, herbivore("A", 4000), Turn(), Turn(), Turn()) // 20 + 10 + 10 salads, all from turn 1
	expect.Equal(t, "salads", g.Park().Pantry().Salads, Shelf{{210, 4}, {250, 5}, {250, 6}})
	apply(t, g, Turn())
	expect.Equal(t, "expired", Each[Expired](g.Report()), []Expired{{q(0, 210, 0)}})
	expect.Equal(t, "salads", g.Park().Pantry().Salads, Shelf{{240, 5}, {250, 6}, {250, 7}})
}

func TestSection3ActionsInOrderThenSevenStages(t *testing.T) {
	g := park(t, ada, bob, Turn(), Reweigh("Ada", 1), pip, Order(q(1, 0, 0)), Fight("Ada", "Bob"), herbivore("Cal", 100), Turn())
	var got []string
	for _, event := range g.Report().Actions {
		got = append(got, reflect.TypeOf(event).Name())
	}
	for _, stage := range g.Report().Stages {
		got = append(got, fmt.Sprint(stage.Stage, " ", len(stage.Events)))
	}
	expect.Equal(t, "the turn", got, []string{
		"Reweighed", "Born", "Ordered", "Wrestled", "Joined",
		"delivery 1", "expiry 0", "feeding 5", "defeat 1", "famine 0", "orphaning 0", "growth 1",
	})
	if _, err := g.Park().Find("Bob"); !errors.Is(err, ErrNoSuchName) {
		t.Errorf("looking for the loser gave %v", err)
	}
	expect.Equal(t, "dinosaurs in heaven", len(g.Heaven()), 1)
	expect.Equal(t, "turn of the loser's death", g.Heaven()[0].Turn, 2)
}

func TestSection4Rations(t *testing.T) {
	for _, test := range []struct {
		add             Move
		starving, usual Quantities
	}{
		{herbivore("A", 1000), q(0, 5, 1200), q(0, 3, 600)},
		{herbivore("A", 401), q(0, 3, 482), q(0, 2, 241)},
		{carnivore("A", 1000), q(2, 0, 1200), q(1, 0, 600)},
		{carnivore("A", 1001), q(3, 0, 1202), q(2, 0, 601)},
		{omnivore("A", 101), q(1, 1, 61+61), q(1, 1, 31+31)},
		{omnivore("A", 2001), q(3, 6, 1201+1201), q(2, 3, 601+601)},
	} {
		g := park(t, test.add, Turn())
		expect.Equal(t, "starving", g.Park().Pantry().Consumed, test.starving)
		expect.Equal(t, "usual", meal(apply(t, g, Turn()), "A").Got, test.usual)
	}
}

func TestSection4EachLineDrinksAtMostHalf(t *testing.T) {
	// 4167 kg starving needs 5001 L: one too many for 10,001 L, though the other line is empty.
	g := park(t, Order(q(0, 0, 1)), carnivore("A", 4167), Turn())
	expect.Equal(t, "deaths", deaths(g.Report()), "A short")
	expect.Equal(t, "a partial meal is consumed", g.Park().Pantry().Consumed, q(9, 0, 5000))
	expect.Equal(t, "the rest keeps its age", g.Park().Pantry().Water, Shelf{{5001, 11}})
	expect.Equal(t, "one litre more", herd(park(t, Order(q(0, 0, 2)), carnivore("A", 4167), Turn())), "A 4167")
}

func TestSection4TheOrderOfTheLines(t *testing.T) {
	for name, test := range map[string]struct {
		adds []Move
		want string
	}{
		"burgers go to the strongest":          {[]Move{carnivore("a", 2000), carnivore("b", 3000)}, "b 3000"},
		"and then by ascending name":           {[]Move{carnivore("abe", 3000), carnivore("Zed", 3000)}, "Zed 3000"},
		"salads go to the weakest":             {[]Move{herbivore("a", 2000), herbivore("b", 3000)}, "a 2000"},
		"and then by descending name":          {[]Move{herbivore("abe", 3000), herbivore("Zed", 3000)}, "abe 3000"},
		"a doomed giant leaves nothing behind": {[]Move{carnivore("a", 100), carnivore("b", 9000)}, ""},
	} {
		expect.Equal(t, name, herd(apply(t, park(t, test.adds...), Turn())), test.want)
	}
}

func TestSection4FoodAndWaterAreTakenSeparately(t *testing.T) {
	g := park(t, Order(q(0, 0, 1_000_000)), carnivore("A", 50_001), herbivore("B", 50_000), Turn())
	expect.Equal(t, "a burger short, it still drinks", meal(g, "A").Got, q(100, 0, 60_002))
	expect.Equal(t, "the last salad is enough", herd(g), "B 50000")

	g = park(t, carnivore("Hog", 4100), omnivore("O", 1000), Turn())
	expect.Equal(t, "short in one line, an omnivore takes its part in the other", meal(g, "O").Got, q(1, 3, 80+600))
	expect.Equal(t, "deaths", deaths(g.Report()), "O short")
}

func TestSection5EveryCellOfTheGrids(t *testing.T) {
	manual, err := os.ReadFile("../../docs/dino.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile(`(?m)^\| \*\*(.+?)\*\* \| (.+) \|$`).FindAllStringSubmatch(string(manual), -1)
	expect.Equal(t, "rows", len(rows), 15)
	for i, row := range rows {
		for j, cell := range strings.Split(row[2], " | ") {
			mother, father := Species(row[1]), Species(rows[i/5*5+j][1])
			g := park(t, Add("Ada", 100, Female, mother), Add("Bob", 100, Male, father), Turn(), pip, Turn())
			baby, _ := g.Park().Find("Pip")
			expect.Equal(t, string(mother+" × "+father), fmt.Sprint(baby.Species, " ", baby.Gender), strings.TrimSuffix(cell, " †"))
			expect.Equal(t, "diet", mother.Diet(), Diets()[i/5])
		}
	}
}

func TestSection5Breeding(t *testing.T) {
	g := park(t, ada, bob, carnivore("Cal", 100), Turn(), Breed("Pip", "Cal", "Ada"), Turn())
	expect.Equal(t, "different diets", herd(g), "Ada 500, Bob 500, Cal 100")
	apply(t, g, Breed("Pip", "Cal", "Ada"), pip, Breed("Twin", "Bob", "Ada"), Turn())
	expect.Equal(t, "the name stayed free, and a pair may breed twice", herd(g), "Ada 500, Bob 500, Cal 100, Pip 34, Twin 34")
	apply(t, g, famine("Ada"), Breed("Late", "Pip", "Ada"), Turn())
	expect.Equal(t, "a baby, a relative and a doomed parent may breed", herd(g), "Bob 500, Cal 100, Pip 67, Twin 67, Late 34")
	apply(t, g, Turn(), famine("Bob"), Turn(), Turn())
	expect.Equal(t, "adults neither grow nor need parents", herd(g), "Cal 100, Late 100, Pip 100, Twin 100")
}

func TestSection5Orphans(t *testing.T) {
	for age := range 3 {
		g := apply(t, park(t, ada, bob, Turn(), pip), turns(age)...)
		apply(t, g, famine("Ada"), famine("Bob"), Turn())
		expect.Equal(t, fmt.Sprint("at age ", age), deaths(g.Report()), "Ada short, Bob short, Pip orphan")
	}

	g := park(t, ada, bob, Turn(), pip, famine("Ada"), Turn(), ada, famine("Bob"), Turn())
	expect.Equal(t, "a namesake is no parent", deaths(g.Report()), "Bob short, Pip orphan")

	g = park(t, ada, bob, Turn(), pip, Turn(), Breed("Tot", "Pip", "Ada"), famine("Ada"), famine("Bob"), Turn())
	expect.Equal(t, "a single pass", herd(g), "Tot 34")
	expect.Equal(t, "the next turn", deaths(apply(t, g, Turn()).Report()), "Tot orphan")
}

func TestSection6WhoMayFight(t *testing.T) {
	g := park(t, ada, bob, herbivore("C", 100), herbivore("D", 100), Add("Rex", 100, Male, TyrannosaurusRex), Turn(), pip, Turn())
	refuse(t, g, ErrArmsTooShort, Fight("Rex", "C"))
	refuse(t, g, ErrArmsTooShort, Fight("C", "Rex"))
	apply(t, g, Fight("C", "D"))
	refuse(t, g, ErrAlreadyFighting, Fight("D", "Ada"))
	refuse(t, g, ErrAlreadyFighting, Fight("Ada", "C"))
	apply(t, g, Fight("Pip", "Pip"))
	refuse(t, g, ErrMaxFights, Fight("Ada", "Bob"))
	apply(t, g, Turn())
	expect.Equal(t, "ties kill nobody", deaths(g.Report()), "")
	expect.Equal(t, "and starve all", []bool{meal(g, "C").Starving, meal(g, "D").Starving, meal(g, "Pip").Starving}, []bool{true, true, true})
	apply(t, g, Fight("C", "D"), Fight("Ada", "Bob"))
}

func TestSection6TheWinnerStarvesAndTheLoserEatsThenDies(t *testing.T) {
	g := park(t, ada, bob, Turn(), Fight("Bob", "Ada"), Turn())
	expect.Equal(t, "winner", meal(g, "Ada").Got, q(0, 3, 600))
	expect.Equal(t, "loser", meal(g, "Bob").Got, q(0, 2, 300))
	expect.Equal(t, "deaths", deaths(g.Report()), "Bob fight")

	// 7,540 L would do for 0.6 × (100 + 10,000), but not for the winner's double.
	g = park(t, herbivore("A", 4000), herbivore("B", 100), Turn(), Reweigh("A", 6000), Fight("A", "B"), Turn())
	expect.Equal(t, "a winner that goes short", deaths(g.Report()), "B fight, A short")
}

func TestSection6AChangeCountsOnlyBeforeTheFightAndNeverInThePrediction(t *testing.T) {
	for example, winner := range map[Example]string{ChangeFirst: "Bob", FightFirst: "Abe"} {
		fight := Each[Wrestled](apply(t, park(t, example.Moves()...), Turn()).Report())[0]
		expect.Equal(t, string(example), []Outcome{fight.Predicted, fight.Outcome}, []Outcome{{Winner: "Abe"}, {Winner: winner}})
	}
}

func TestSection7WeightChanges(t *testing.T) {
	g := park(t, herbivore("A", 200), herbivore("B", 200), ada, bob, Turn(), pip, Turn(), Reweigh("A", -60))
	refuse(t, g, ErrWeightChange, Reweigh("A", -60))
	refuse(t, g, ErrWeightChange, Reweigh("A", -41))
	refuse(t, g, ErrBabyWeightChange, Reweigh("Pip", 0))
	apply(t, g, Reweigh("A", -40), Reweigh("A", 0), Reweigh("B", 500), Reweigh("B", -300), Turn())
	expect.Equal(t, "they add up", herd(g), "Ada 500, Bob 500, B 400, A 100, Pip 67")
	expect.Equal(t, "feeding uses the new weight", meal(g, "B").Got, q(0, 1, 240))
	apply(t, g, Reweigh("B", -300))
}

func TestSection8QueuedNewcomersAreUnseen(t *testing.T) {
	g := park(t, ada, bob, Turn(), herbivore("New", 100))
	for _, move := range []Move{Breed("X", "New", "Ada"), Reweigh("New", 1), Fight("New", "Ada")} {
		refuse(t, g, ErrNoSuchName, move)
	}
	apply(t, g, herbivore("New", 200), Breed("New", "Bob", "Ada"), pip, herbivore("Pip", 300), Turn())
	expect.Equal(t, "the first to run joins", herd(g), "Ada 500, Bob 500, New 100, Pip 34")
}

func TestSection9TheFirstFailedCheckAnswers(t *testing.T) {
	g := park(t, ada, bob, herbivore("C", 100), herbivore("D", 100), Add("Rex", 100, Male, TyrannosaurusRex), Turn(),
		pip, Turn(), Fight("C", "C"), Fight("D", "D"))
	for _, test := range []struct {
		move Move
		want game.Code
	}{
		{Order(q(0, 0, -1)), ErrResourceQuantity}, {Order(q(0, -1, 0)), ErrResourceQuantity}, {Order(q(-1, 0, 0)), ErrResourceQuantity},
		{Add("", 0, "", ""), ErrWeight}, {Add("", 100, "", ""), ErrGender}, {Add("", 100, Male, ""), ErrSpecies},
		{Add("Ada", 100, Male, ""), ErrSpecies},
		{Reweigh("X", -999), ErrNoSuchName}, {Reweigh("Pip", -999), ErrBabyWeightChange},
		{Breed("", "X", "X"), ErrName}, {Breed("Ada", "X", "X"), ErrDuplicateName}, {Breed("N", "Ada", "X"), ErrNoSuchName},
		{Breed("N", "Ada", "Bob"), ErrFather}, {Breed("N", "Rex", "Bob"), ErrMother},
		{Fight("C", "X"), ErrNoSuchName}, {Fight("Rex", "C"), ErrAlreadyFighting}, {Fight("Rex", "Ada"), ErrMaxFights},
		{Move{Kind: "pet"}, game.ErrUnknownMove}, {Order(q(0, 0, MaxNumber+1)), game.ErrOutOfRange},
	} {
		refuse(t, g, test.want, test.move)
	}
}

func TestSection9TotalsMayOutgrowARequest(t *testing.T) {
	plenty := Order(q(MaxNumber, MaxNumber, MaxNumber))
	g := park(t, plenty, plenty, plenty, plenty, plenty, herbivore("A", MaxNumber), Turn(), Reweigh("A", MaxNumber), Turn())
	expect.Equal(t, "herd", herd(g), "A 4294967294")
	expect.Equal(t, "water", g.Park().Pantry().Consumed.Water, 2*2576980377)
}

func TestSection10TheWorkedExample(t *testing.T) {
	g := park(t)
	var table [][3]int64
	for _, move := range append(Worked.Moves(), Turn()) {
		if apply(t, g, move); move.Kind == KindTurn {
			baby, _ := g.Park().Find("Pip")
			table = append(table, [3]int64{baby.Weight, g.Park().Pantry().Consumed.Salads, g.Park().Pantry().Consumed.Water})
		}
	}
	expect.Equal(t, "table", table, [][3]int64{{0, 6, 1200}, {34, 11, 1802}, {67, 16, 2423}, {100, 21, 3064}, {200, 26, 3784}})
}

func TestTheOrphanExampleIsOneTurnFromAdulthood(t *testing.T) {
	g := park(t, Orphan.Moves()...)
	baby, _ := g.Park().Find("Pip")
	expect.Equal(t, "weight", baby.Weight, 67)
	expect.Equal(t, "forecast", deaths(g.Park().Forecast()), "Ada fight, Bob fight, Pip orphan")
}

func TestLimits(t *testing.T) {
	g := park(t, ada, bob, carnivore("Cal", 100), Turn(), pip)
	for i := range MaxHerd - 4 {
		apply(t, g, herbivore(fmt.Sprint(i), 100))
	}
	refuse(t, g, ErrHerdFull, herbivore("more", 100))
	refuse(t, g, ErrHerdFull, Breed("more", "Bob", "Ada"))
	apply(t, g, Breed("nobody", "Cal", "Ada"))
	apply(t, g, slices.Repeat([]Move{Order(q(0, 0, 0))}, MaxQueue-len(g.Park().Queue()))...)
	refuse(t, g, ErrQueueFull, Order(q(0, 0, 0)))
	refuse(t, apply(t, g, turns(MaxTurns-1)...), ErrLastTurn, Turn())
}
