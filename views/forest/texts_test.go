package forest

import (
	"os"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/forest"
	"github.com/menagerie-arcade/menagerie/views/text"
)

func TestEveryKindHasItsPictureAndATextForAllItDoes(t *testing.T) {
	art, err := os.ReadFile("../../static/art/forest.svg")
	if err != nil {
		t.Fatal(err)
	}
	settings, rolls := forest.Default(), dice.Seed{}.Stream("test", 0)
	for _, stats := range settings.Kinds {
		enemy, err := forest.RandomEnemy([]forest.Stats{stats}, settings.Rack, rolls)
		if err != nil || !strings.Contains(string(art), `id="`+string(stats.Kind)+`"`) {
			t.Fatalf("%s has no picture, or: %v", stats.Kind, err)
		}
		_ = enemy.TakeDamage(enemy.Health() - 1)
		topics := []string{"name", "habits", "appears", "beaten"}
		turn := &forest.Turn{Knight: forest.NewKnight(settings.Gear, settings.Rack[0]), Dice: rolls}
		for round := range 100 {
			if round == 50 {
				turn.Suffered.Source = forest.Magic
			}
			topics = append(topics, "hint."+enemy.Intent().Deed, "did."+enemy.Intent().Deed)
			enemy.Fight(turn)
		}
		for _, effect := range turn.Effects {
			topics = append(topics, "effect."+effect.Name)
		}
		for _, topic := range topics {
			if !text.Languages[0].Has(about(stats.Kind, topic)) {
				t.Fatalf("there is no text %s", about(stats.Kind, topic))
			}
		}
	}
}
