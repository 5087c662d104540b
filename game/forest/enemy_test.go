package forest

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/internal/expect"
)

func build(t *testing.T, kind Kind, seed int) (Enemy, *Turn) {
	t.Helper()
	rolls := dice.Seed{}.Stream("test", seed)
	enemy, err := RandomEnemy([]Stats{blueprints[kind].defaults()}, Default().Rack, rolls)
	if err != nil {
		t.Fatal(err)
	}
	return enemy, &Turn{Knight: NewKnight(Default().Gear, longSword), Dice: rolls}
}

// until lets the enemy fight until it has the given intent.
func until(t *testing.T, enemy Enemy, turn *Turn, intent Intent) {
	t.Helper()
	for i := 0; enemy.Intent() != intent; i++ {
		if enemy.Fight(turn); i > 100 {
			t.Fatalf("%v never intends %v", enemy, intent)
		}
	}
	turn.Effects = nil
}

func TestTakeDamage(t *testing.T) {
	for kind := range blueprints {
		enemy, _ := build(t, kind, 0)
		full := enemy.Health()
		var invalid InvalidDamageError
		if err := enemy.TakeDamage(-1); !errors.As(err, &invalid) {
			t.Errorf("negative damage to %v gave %v", enemy, err)
		}
		expect.Equal(t, "amount in the error", invalid.Amount, -1)
		expect.Equal(t, "health after the error", enemy.Health(), full)
		for _, step := range [][2]int{{0, full}, {7, full - 7}, {1000, 0}} {
			if err := enemy.TakeDamage(step[0]); err != nil || enemy.Health() != step[1] {
				t.Errorf("%d damage gave %v and left %v", step[0], err, enemy)
			}
		}
	}
}

func TestVitalsStayInBounds(t *testing.T) {
	v := NewVitals(10)
	v.SetHealth(4)
	expect.Equal(t, "healed by a negative amount", v.Heal(-3), 0)
	expect.Equal(t, "healed by more than is missing", v.Heal(100), 6)
	expect.Equal(t, "health", v.Health(), 10)
	if v.SetHealth(-1); v.Health() != 0 || v.Alive() {
		t.Errorf("after going below 0: %+v", v)
	}
}

func TestTheFactoryDrawsOnlyWhatItIsGiven(t *testing.T) {
	settings, rolls := Default(), dice.Seed{}.Stream("test", 0)
	for _, given := range [][]Stats{settings.Kinds, settings.Kinds[2:4]} {
		types := map[reflect.Type]bool{}
		for range 200 {
			enemy, err := RandomEnemy(given, settings.Rack, rolls)
			if err != nil || !slices.ContainsFunc(given, func(s Stats) bool { return s.Kind == enemy.Kind() }) {
				t.Fatalf("drew %v, %v", enemy, err)
			}
			types[reflect.TypeOf(enemy)] = true
		}
		if len(types) != len(given) {
			t.Errorf("%d kinds gave %d types", len(given), len(types))
		}
	}
	for _, bad := range [][]Stats{nil, {{Kind: "dragon"}}} {
		if enemy, err := RandomEnemy(bad, settings.Rack, rolls); err == nil {
			t.Errorf("%v gave %v", bad, enemy)
		}
	}
}

func TestEveryKindDescribesItself(t *testing.T) {
	names := map[Kind]string{
		RivalKnight: "Rival Knight", Ogre: "Oracle Ogre", Leprechaun: "Linux Leprechaun",
		Shopper: "Midnight Wally shopper", Sorcerer: "Sorcerer", Troll: "Troll",
	}
	for kind, name := range names {
		enemy, _ := build(t, kind, 0)
		_ = enemy.TakeDamage(enemy.Health() - 3)
		if text := enemy.String(); !strings.HasPrefix(text, name+" (3/") || !strings.Contains(text, "): ") {
			t.Errorf("%s says %q", kind, text)
		}
	}
}

func TestTheHintIsTruthful(t *testing.T) {
	for kind := range blueprints {
		enemy, turn := build(t, kind, 0)
		total, count := map[Threat]int{}, map[Threat]int{}
		for range 500 {
			intent, damage := enemy.Intent(), 0
			if damage = enemy.Fight(turn); (damage == 0) != (intent.Threat == Harmless) {
				t.Fatalf("%s announced %v and dealt %d", kind, intent, damage)
			}
			total[intent.Threat] += damage
			count[intent.Threat]++
		}
		if light, fierce := total[Light]/count[Light], total[Fierce]/count[Fierce]; fierce*2 < light*3 {
			t.Errorf("%s: light attacks average %d, fierce ones %d", kind, light, fierce)
		}
	}
}

func TestTheRivalKnightCarriesARandomWeaponShieldsAndRipostes(t *testing.T) {
	carried := map[Source]bool{}
	for seed := range 40 {
		enemy, _ := build(t, RivalKnight, seed)
		carried[enemy.(Armed).Wields()] = true
	}
	if len(carried) != len(Default().Rack) {
		t.Errorf("carried only %v", carried)
	}
	enemy, turn := build(t, RivalKnight, 0)
	steel, magic := Blow{Source: BattleAxe, Damage: 20}, Blow{Source: Magic, Damage: 20}
	until(t, enemy, turn, raiseShield)
	if enemy.Resist(steel) != 5 || enemy.Resist(magic) != 20 {
		t.Errorf("his shield lets through %d of steel and %d of magic", enemy.Resist(steel), enemy.Resist(magic))
	}
	if enemy.Fight(turn); enemy.Intent() != riposte || enemy.Resist(steel) != 20 {
		t.Errorf("after the shield he intends %v", enemy.Intent())
	}
}

func TestTheOgreWindsUpAndChargesAFee(t *testing.T) {
	enemy, turn := build(t, Ogre, 0)
	until(t, enemy, turn, windUp)
	if enemy.Fight(turn); enemy.Intent() != crush {
		t.Errorf("after winding up he intends %v", enemy.Intent())
	}
	for purse, fee := range map[int]int{40: ogreFee, 4: 4, 0: 0} {
		until(t, enemy, turn, chargeFee)
		turn.Knight.gold = purse
		enemy.Fight(turn)
		if turn.Knight.Gold() != purse-fee || !slices.Equal(turn.Effects, []Effect{{Ogre, "fee", fee}}) {
			t.Errorf("from %d gold he left %d, with %v", purse, turn.Knight.Gold(), turn.Effects)
		}
	}
}

func TestTheLeprechaunDodgesHeavyBlowsAndStrikesTwice(t *testing.T) {
	stats := leprechaunStats()
	stats.Light = Range{Min: 3, Max: 3}
	enemy := newLeprechaun(stats, nil, nil)
	if enemy.Resist(Blow{Source: Spear, Heavy: true, Damage: 20}) != 0 || enemy.Resist(Blow{Source: Spear, Damage: 20}) != 20 {
		t.Error("he should dodge heavy blows, and only those")
	}
	if damage := enemy.Fight(&Turn{Dice: dice.Seed{}.Stream("test", 0)}); damage != 6 {
		t.Errorf("two jabs of 3 dealt %d", damage)
	}
}

func TestTheShopperRamsAndSnacks(t *testing.T) {
	enemy, turn := build(t, Shopper, 0)
	until(t, enemy, turn, ram)
	until(t, enemy, turn, snack)
	_ = enemy.TakeDamage(30)
	enemy.Fight(turn)
	if enemy.Health() != shopperHealth-30+shopperSnack || !slices.Equal(turn.Effects, []Effect{{Shopper, "snack", shopperSnack}}) {
		t.Errorf("after a snack: %v, %v", enemy, turn.Effects)
	}
}

func TestTheSorcererResistsMagicCastsItAndIsFrailAgainstSteel(t *testing.T) {
	enemy, turn := build(t, Sorcerer, 0)
	if got := enemy.Resist(Blow{Source: Magic, Damage: 20}); got != 5 {
		t.Errorf("a spell of 20 deals %d", got)
	}
	for _, weapon := range Default().Rack {
		if got := enemy.Resist(Blow{Source: weapon.Kind, Damage: 20}); got <= 20 {
			t.Errorf("a %s blow of 20 deals %d", weapon.Kind, got)
		}
	}
	casts := 0
	for range 100 {
		casts += min(enemy.Fight(turn), 1)
	}
	if casts < 70 {
		t.Errorf("he cast on %d turns of 100", casts)
	}
}

func TestTheTrollRegeneratesUnlessBurned(t *testing.T) {
	enemy, turn := build(t, Troll, 0)
	_ = enemy.TakeDamage(20)
	want := trollHealth - 20 + 2*trollRegrowth
	for _, source := range []Source{Spear, "", Magic, Spear} {
		turn.Suffered = Blow{Source: source}
		enemy.Fight(turn)
	}
	if enemy.Health() != want || !strings.Contains(enemy.String(), "burned") {
		t.Errorf("got %v, want %d health", enemy, want)
	}
}
