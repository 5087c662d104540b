package night

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
)

// The largest values that settings may have. They keep every move cheap.
const (
	powerLimit  = 30
	amountLimit = 500
	pointsLimit = 1000
	mightLimit  = 300
	listLimit   = 12
)

// check refuses the first setting that is out of its range.
func (s Settings) check() error {
	return cmp.Or(
		game.OneOf("weapon", s.Weapon, Weapons()...),
		game.InRange("level", s.Level, 1, Levels),
		game.OneOf("twist", s.Twist, append(Twists(), "")...),
		checkTable("gear", s.Gear, gearTable, GearStats.check),
		checkTable("enemies", s.Enemies, enemyTable, EnemyStats.check),
		checkTable("charms", s.Charms, charmTable, func(n int) error { return game.InRange("charms", n, 1, powerLimit) }),
		checkTable("events", s.Incidents, incidentTable, Terms.check),
		checkTable("laws", s.Laws, lawTable, Terms.check),
		checkTable("health", s.Health, s.Gear, func(n int) error { return game.InRange("health", n, 1, amountLimit) }),
		listed("health", s.Health, s.Weapon),
		listed("laws", s.Laws, s.InForce()...),
		s.checkKit(),
		game.InRange("gold", s.Gold, 0, amountLimit),
		game.InRange("lantern", s.Lantern, 0, listLimit),
		game.InRange("dice", s.Dice, 2, MaxDice),
		game.InRange("patience", s.Patience, 0, powerLimit),
		game.InRange("cold", s.Cold, 1, powerLimit),
		game.InRange("levelMight", s.LevelMight, 0, mightLimit),
		game.InRange("rest", s.Rest, 0, amountLimit),
		s.Prizes.check(), s.Prices.check(), s.Points.check(),
		game.InRange("events", len(s.Incidents), 1, len(incidentTable)),
		game.InRange("bosses", len(s.Bosses), 1, listLimit),
		listed("bosses", s.Enemies, s.Bosses...),
		listed("enemies", s.Enemies, hydraHead),
		s.checkRoute(),
	)
}

// checkTable wants each key to be among the known ones, and each value sound.
func checkTable[K cmp.Ordered, V, L any](field string, table map[K]V, known map[K]L, check func(V) error) error {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if err := cmp.Or(listed(field, known, key), check(table[key])); err != nil {
			return err
		}
	}
	return nil
}

// listed refuses a key that the table lacks.
func listed[K comparable, V any](field string, table map[K]V, keys ...K) error {
	for _, key := range keys {
		if _, ok := table[key]; !ok {
			return game.Refusal{Code: game.ErrUnknownChoice, Field: field}
		}
	}
	return nil
}

// between refuses any of the values that is not from 0 to high.
func between(field string, high int, values ...int) (err error) {
	for _, value := range values {
		err = cmp.Or(err, game.InRange(field, value, 0, high))
	}
	return err
}

func (s Settings) checkKit() error {
	if err := game.InRange("kit", len(s.Kit), 0, MaxPieces-1); err != nil {
		return err
	}
	for i, kind := range s.Kit {
		if slices.Contains(s.Kit[:i], kind) || slices.Contains(Weapons(), kind) {
			return game.Refusal{Code: game.ErrUnknownChoice, Field: "kit"}
		}
	}
	return listed("kit", s.Gear, s.Kit...)
}

func (s Settings) checkRoute() error {
	err := game.InRange("regions", len(s.Regions), 1, listLimit)
	for _, region := range s.Regions {
		err = cmp.Or(err, s.checkRegion(region))
	}
	return cmp.Or(err, game.InRange("stops", s.stops(), 1, WholeNight))
}

func (s Settings) checkRegion(r Region) error {
	err := cmp.Or(
		game.OneOf("regions", r.Name, OldWood, LegacyMarsh, StackPeaks),
		between("fights", listLimit, len(r.Fights), len(r.Hard)),
	)
	for _, band := range slices.Concat(r.Fights, r.Hard) {
		err = cmp.Or(err, game.InRange("fights", len(band), 1, MaxFoes), listed("fights", s.Enemies, band...))
	}
	kinds := []StopKind{CampfireStop, WallyStop, EventStop, BossStop}
	if len(r.Fights) > 0 {
		kinds = append(kinds, FightStop)
	}
	if len(r.Hard) > 0 {
		kinds = append(kinds, HardStop)
	}
	for _, stop := range r.Stops {
		err = cmp.Or(err, game.InRange("might", stop.Might, 1, mightLimit), game.InRange("to", len(stop.Paths), 1, listLimit))
		for _, kind := range stop.Paths {
			err = cmp.Or(err, game.OneOf("to", kind, kinds...))
		}
	}
	return err
}

func (s Settings) stops() (count int) {
	for _, region := range s.Regions {
		count += len(region.Stops)
	}
	return count
}

func (s GearStats) check() error {
	if len(s.Takes) > Sides || strings.Trim(string(s.Takes), string(allFaces)) != "" {
		return game.Refusal{Code: game.ErrUnknownChoice, Field: "on"}
	}
	return between("gear", powerLimit, s.Power, s.Better)
}

func (s EnemyStats) check() error {
	return cmp.Or(game.InRange("enemies", s.Health, 1, amountLimit), between("enemies", powerLimit, s.Hit, s.Knack))
}

func (t Terms) check() error { return between("terms", amountLimit, t.Cost, t.Gain) }

func (p Prizes) check() error {
	return cmp.Or(between("prizes", amountLimit, p.Gold, p.Leave), between("prizes", 3, p.Pieces, p.Charms))
}

func (p Prices) check() error {
	return cmp.Or(between("prices", amountLimit, p.Piece, p.Charm, p.Repair), p.Snack.check())
}

func (p Points) check() error {
	return between("points", pointsLimit, p.Stop, p.HardFight, p.Dawn, p.Health, p.Turn, p.Par)
}
