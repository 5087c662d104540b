package night

// Default returns today's settings for a whole night, with the default choices.
func Default() Settings {
	s := Settings{
		Weapon: LongSword, Level: 1,
		Health:  map[GearKind]int{LongSword: 49, BattleAxe: 51, Spear: 50, Warhammer: 55},
		Kit:     []GearKind{"shield", "whetstone", "dagger"},
		Gold:    15,
		Lantern: 3,
		Dice:    3, Patience: 6, Cold: 1, LevelMight: 7,
		Rest:    15,
		Prizes:  Prizes{Gold: 12, Pieces: 3, Charms: 2, Leave: 8},
		Prices:  Prices{Piece: 25, Charm: 45, Repair: 30, Snack: Terms{Cost: 15, Gain: 10}},
		Points:  Points{Stop: 50, HardFight: 75, Dawn: 500, Health: 10, Turn: 7, Par: 6},
		Regions: regions(),
		Bosses:  []EnemyKind{"dragon", "hydra", "lich"},

		Enemies: map[EnemyKind]EnemyStats{}, Gear: map[GearKind]GearStats{}, Charms: map[CharmKind]int{},
		Incidents: map[IncidentKind]Terms{}, Laws: map[Law]Terms{},
	}
	for kind, line := range enemyTable {
		s.Enemies[kind] = line.defaults
	}
	for kind, line := range gearTable {
		s.Gear[kind] = line.defaults
	}
	for kind, line := range charmTable {
		s.Charms[kind] = line.amount
	}
	for kind, line := range incidentTable {
		s.Incidents[kind] = line.defaults
	}
	for law, line := range lawTable {
		s.Laws[law] = line.defaults
	}
	return s
}

// Short returns today's settings for a night of four stops.
func Short() Settings {
	s := Default()
	s.Health = map[GearKind]int{LongSword: 27, BattleAxe: 26, Spear: 25, Warhammer: 27}
	s.Gold, s.Lantern, s.Rest = 30, 1, 10
	s.Regions[0].Stops = []Stop{stop(100, FightStop)}
	s.Regions[1].Stops = []Stop{stop(90, FightStop, FightStop, HardStop), stop(90, CampfireStop, WallyStop, EventStop)}
	s.Regions[2] = Region{Name: StackPeaks, Stops: []Stop{stop(63, BossStop)}}
	return s
}

// Daily returns the settings of the daily night with that number. Twists and
// weapons take turns, so the same pair comes back only after four weeks.
func Daily(number int) Settings {
	s := Default()
	s.Twist, s.Weapon = inTurn(Twists(), number), inTurn(Weapons(), number)
	return s
}

// inTurn returns the item whose turn a number is, even if it is negative.
func inTurn[T any](items []T, number int) T { return items[(number%len(items)+len(items))%len(items)] }

func stop(might int, paths ...StopKind) Stop { return Stop{Might: might, Paths: paths} }

func regions() []Region {
	return []Region{{
		Name: OldWood,
		Stops: []Stop{
			stop(100, FightStop),
			stop(110, FightStop, FightStop, EventStop),
			stop(115, FightStop, HardStop),
			stop(120, CampfireStop, WallyStop, EventStop, FightStop),
		},
		Fights: []Band{{"rival"}, {"bug", "bug"}, {"shopper"}, {"troll"}, {"leprechaun"}, {"sorcerer"}},
		Hard:   []Band{{"ogre"}, {"rival", "bug"}, {"bug", "bug", "bug"}},
	}, {
		Name: LegacyMarsh,
		Stops: []Stop{
			stop(120, FightStop, FightStop, HardStop),
			stop(125, FightStop, EventStop, WallyStop),
			stop(130, FightStop, FightStop, HardStop),
			stop(135, CampfireStop, EventStop, HardStop),
		},
		Fights: []Band{{"leak", "bug"}, {"zombie", "zombie"}, {"toad", "bat"}, {"spider", "null-ghost"}, {"daemon", "rival"}, {"ogre"}},
		Hard:   []Band{{"troll", "leak", "bug"}, {"sorcerer", "zombie", "bat"}, {"toad", "shopper", "bat"}},
	}, {
		Name: StackPeaks,
		Stops: []Stop{
			stop(140, FightStop, FightStop, HardStop),
			stop(145, FightStop, FightStop, HardStop),
			stop(145, CampfireStop, WallyStop),
			stop(100, BossStop),
		},
		Fights: []Band{{"golem", "bat"}, {"null-ghost", "sorcerer"}, {"daemon", "leprechaun"}, {"shopper", "spider"}, {"bat", "leak"}},
		Hard:   []Band{{"ogre", "daemon"}, {"golem", "toad", "spider"}, {"troll", "null-ghost", "bug"}},
	}}
}
