package bots

import (
	"flag"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/night"
)

var full = flag.Bool("full", false, "measure the tables of docs/night.md, which takes some minutes")

// hurried reports whether the tests run with -short or -race. They then play
// too few nights to hold a percentage to its target.
func hurried() bool {
	info, _ := debug.ReadBuildInfo()
	return testing.Short() || slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// size picks the number of nights for an ordinary run of the tests, or for -full.
func size(t *testing.T, quick, whole int) int {
	switch {
	case *full:
		return whole
	case quick == 0 || hurried():
		t.Skip("needs more nights than this run has time for; see -full")
	}
	return quick
}

// tally is what a bot did over some nights.
type tally struct {
	nights, wins, winningMoves, stops, points int
	offered, taken                            map[string]int
}

func (r tally) rate() int { return (100*r.wins + r.nights/2) / r.nights }

// measure has the bot play seeded nights, with each weapon in turn. Change may
// alter the settings of each.
func measure(t *testing.T, bot Bot, nights int, change ...func(*night.Settings)) tally {
	r := tally{nights: nights, offered: map[string]int{}, taken: map[string]int{}}
	for i := range nights {
		settings := night.Default()
		settings.Weapon = night.Weapons()[i%len(night.Weapons())]
		for _, change := range change {
			change(&settings)
		}
		n := start(t, settings, fmt.Sprint("night ", i))
		moves, counted := 0, -1
		play(t, bot, n, fmt.Sprint("bot ", i), func(move night.Move) {
			moves++
			for j, offer := range n.Offers() {
				name := string(offer.Piece.Kind()) + string(offer.Charm.Kind)
				if counted != n.Minute() { // Wally shows the same goods after each purchase
					r.offered[name]++
				}
				if move.Choice == j+1 {
					r.taken[name]++
				}
			}
			if move.Action == night.Choose {
				counted = n.Minute()
			}
		})
		r.stops += n.Summary().Done
		r.points += n.Summary().Score
		if n.Summary().Status == game.Won {
			r.wins++
			r.winningMoves += moves
		}
	}
	delete(r.offered, "")
	return r
}

func start(t testing.TB, settings night.Settings, seed string) *night.Night {
	n, err := night.New(night.Version, settings, dice.SeedFrom(seed))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func play(t testing.TB, bot Bot, n *night.Night, seed string, watch func(night.Move)) {
	if err := bot.Play(n, dice.SeedFrom(seed), watch); err != nil {
		t.Fatal(err)
	}
}

// want logs a figure, and fails unless it is from low to high.
func want(t *testing.T, what string, got, low, high int) {
	t.Helper()
	t.Logf("%-44s %4d   (target %d to %d)", what, got, low, high)
	if got < low || got > high {
		t.Errorf("%s is off target", what)
	}
}

func TestBetterBotsWinMoreOfAFewNights(t *testing.T) {
	random, greedy, tactician := measure(t, Random(), 12), measure(t, Greedy(), 12), measure(t, Tactician(), 12)
	if random.wins > greedy.wins || greedy.wins >= tactician.wins {
		t.Errorf("wins of 12: random %d, greedy %d, tactician %d", random.wins, greedy.wins, tactician.wins)
	}
}

func TestBalanceOfTheLadder(t *testing.T) {
	nights := size(t, 200, 2000)
	want(t, "random, % won", measure(t, Random(), nights).rate(), 0, 1)
	want(t, "greedy, % won", measure(t, Greedy(), nights).rate(), 15, 35)
	tactician := measure(t, Tactician(), nights)
	want(t, "tactician, % won", tactician.rate(), 45, 70)
	want(t, "tactician, moves in a won night", tactician.winningMoves/max(1, tactician.wins), 80, 130)
}

func TestBalanceOfThePlanner(t *testing.T) {
	planner := measure(t, Planner(), size(t, 8, 240))
	want(t, "planner, % won", planner.rate(), 81, 100)
	if !*full {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(planner.offered)) {
		what := fmt.Sprintf("%s, %% taken of %d", name, planner.offered[name])
		want(t, what, 100*planner.taken[name]/planner.offered[name], 10, 70)
	}
}

func TestBalanceOfPlanningOneThing(t *testing.T) {
	gear, route := Tactician(), Tactician()
	gear.Gear, route.Route = Planner().Gear, Planner().Route
	gain := func(bot Bot, nights int) int {
		return measure(t, bot, nights).rate() - measure(t, Tactician(), nights).rate()
	}
	want(t, "gain from planning the gear", gain(gear, size(t, 8, 100)), 10, 100)
	if *full {
		want(t, "gain from planning paths and campfires", gain(route, 200), 10, 100)
	}
}

func TestBalanceOfTheWeapons(t *testing.T) {
	var rates []int
	for _, weapon := range night.Weapons() {
		rate := measure(t, Tactician(), size(t, 0, 1000), func(s *night.Settings) { s.Weapon = weapon }).rate()
		t.Logf("%s: the tactician wins %d%%", weapon, rate)
		rates = append(rates, rate)
	}
	want(t, "points between the best and worst weapon", slices.Max(rates)-slices.Min(rates), 0, 8)
}

func TestBalanceOfTheLevels(t *testing.T) {
	previous := 100
	for level := 1; level <= night.Levels; level++ {
		r := measure(t, Tactician(), size(t, 40, 400), func(s *night.Settings) { s.Level = level })
		way := 100 * r.stops / (r.nights * night.WholeNight)
		want(t, fmt.Sprintf("tactician on level %d: %d%% won; %% of the way", level, r.rate()), way, 0, previous-1)
		previous = way
	}
}

func TestBalanceOfTheHardestLevel(t *testing.T) {
	hardest := func(s *night.Settings) { s.Level = night.Levels }
	want(t, "planner on the hardest level, % won", measure(t, Planner(), size(t, 0, 120), hardest).rate(), 20, 50)
}

func TestBalanceOfOtherNights(t *testing.T) {
	nights := size(t, 0, 300)
	for _, twist := range night.Twists() {
		rate := measure(t, Tactician(), nights, func(s *night.Settings) { s.Twist = twist }).rate()
		want(t, fmt.Sprintf("tactician with %s, %% won", twist), rate, 40, 85)
	}
	short := func(s *night.Settings) {
		weapon := s.Weapon
		*s = night.Short()
		s.Weapon = weapon
	}
	want(t, "greedy on a short night, % won", measure(t, Greedy(), nights, short).rate(), 35, 65)
	want(t, "tactician on a short night, % won", measure(t, Tactician(), nights, short).rate(), 70, 95)
}

// stalling returns a bot that holds back the winning move until that turn,
// whenever waiting costs it no health, to farm the heads and forks that grow.
func stalling(until int) Bot {
	bot := Tactician()
	best := bot.Fight
	bot.Fight = func(f *night.Fight, rolls *dice.Stream) []night.Move {
		moves, after := best(f, rolls), *f
		for i, move := range moves {
			safe := after.Forecast().Damage == 0
			if mustPlay(&after, move); after.Won() && safe && f.Turn < until {
				return append(moves[:i], endTurn)
			}
		}
		return moves
	}
	return bot
}

func TestBalanceOfStalling(t *testing.T) {
	farmer := func(s *night.Settings) {
		s.Kit = []night.GearKind{"fang", "pickaxe", "cache", "semicolon"}
		s.Bosses = []night.EnemyKind{"hydra"}
	}
	nights := size(t, 40, 300)
	honest := measure(t, Tactician(), nights, farmer).points
	stalled := measure(t, stalling(12), nights, farmer).points
	want(t, "% of the honest score that stalling earns", 100*stalled/honest, 0, 100)
}

// TestBalanceOfCombinations hunts for a kit that makes the hardest level safe. It
// starts from random kits, and keeps any change of one piece that wins more.
func TestBalanceOfCombinations(t *testing.T) {
	tries, rolls, bot := size(t, 0, 60), dice.SeedFrom("kits").Stream("kits", 0), Tactician()
	bot.Gear = modestGear
	finds := slices.DeleteFunc(slices.Sorted(maps.Keys(night.Default().Gear)), func(kind night.GearKind) bool {
		return slices.Contains(night.Weapons(), kind)
	})
	try := func(kit []night.GearKind, nights int) tally {
		return measure(t, bot, nights, func(s *night.Settings) { s.Kit, s.Level = kit, night.Levels })
	}
	for range 4 {
		best, bestPoints := dice.Shuffled(rolls, finds)[:night.MaxPieces-1], 0
		for range tries {
			kit, piece := slices.Clone(best), dice.Pick(rolls, finds)
			if !slices.Contains(kit, piece) {
				kit[rolls.Below(len(kit))] = piece
			}
			if points := try(kit, 16).points; points > bestPoints {
				best, bestPoints = kit, points
			}
		}
		want(t, fmt.Sprintf("%v from midnight on the hardest level, %% won", best), try(best, 200).rate(), 0, 80)
	}
}

func TestBalanceOfTies(t *testing.T) {
	winners, tied := 0, 0
	for board := range size(t, 4, 40) {
		scores := map[int]int{}
		for player := range 30 {
			n := start(t, night.Default(), fmt.Sprint("board ", board))
			play(t, Tactician().Sloppy(15), n, fmt.Sprint("player ", player), nil)
			if n.Summary().Status == game.Won {
				scores[n.Summary().Score]++
			}
		}
		for _, count := range scores {
			winners += count
			if count > 1 {
				tied += count
			}
		}
	}
	want(t, fmt.Sprintf("%% of %d winners who tie", winners), 100*tied/winners, 0, 14)
}

func TestBalanceOfNovelty(t *testing.T) {
	s := night.Default()
	all := len(s.Enemies) + len(s.Gear) + len(s.Charms) + len(s.Incidents)
	players, total := size(t, 40, 300), 0
	for player := range players {
		seen := map[string]bool{}
		for i := range 3 {
			s.Weapon = night.Weapons()[i]
			n := start(t, s, fmt.Sprint("player ", player, " night ", i))
			play(t, Tactician(), n, fmt.Sprint(player, i), func(night.Move) {
				sights := n.InView()
				note(seen, sights.Enemies...)
				note(seen, sights.Gear...)
				note(seen, sights.Charms...)
				here, _ := n.Here()
				note(seen, here.Incident)
			})
		}
		delete(seen, "")
		total += len(seen)
	}
	want(t, "% of the content seen in three nights", 100*total/(players*all), 0, 69)
}

func note[K ~string](seen map[string]bool, kinds ...K) {
	for _, kind := range kinds {
		seen[string(kind)] = true
	}
}
