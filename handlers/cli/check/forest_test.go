package check_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
)

func TestCorrectForestsPass(t *testing.T) {
	t.Parallel()
	for path, notes := range map[string][]string{model(t, "forest").in(t, t.TempDir()): nil, "testdata/legacy": {"standard"}} {
		got := results(t, "forest", path)[0]
		if len(got.Failed)+len(got.Untested) > 0 || !slices.Equal(got.Notes, notes) {
			t.Errorf("%s", got.says(slices.Concat(got.Failed, got.Untested, got.Notes)...))
		}
	}
}

const (
	throwsOwn  = "Enemy: throw new InvalidDamageException(amount); => "
	misspelled = "Troll: @Override\n    public String toString => public String tostring"
	twoKinds   = "Enemy: random.nextInt(kinds.size()) => random.nextInt(2)"
)

var forestMistakes = []mistake{
	{name: "a fight with a body", failed: "abstract", words: "has a body", edits: edit("Enemy: abstract int fight(Knight knight, Random random); => int fight(Knight knight, Random random) { return 0; }")},
	{name: "damage that is not stored", failed: "damage", words: "Enemy.health=", edits: edit("Enemy: setHealth(health - amount); => int left = health - amount;")},
	{name: "damage that heals", failed: "damage", words: "added", edits: edit("Enemy: setHealth(health - amount); => health += amount;")},
	{name: "no exception", failed: "exception", words: "as if all were well", edits: edit(throwsOwn + "return;")},
	{name: "a standard exception", failed: "exception", words: "IllegalArgumentException", edits: edit(throwsOwn + "throw new IllegalArgumentException();")},
	{name: "an exception caught at once", failed: "exception", words: "catches its own", edits: edit(throwsOwn + "try { throw new InvalidDamageException(amount); } catch (InvalidDamageException e) { return; }")},
	{name: "an exit for an exception", failed: "exception", words: "System.exit", edits: edit(throwsOwn + "System.exit(1);")},
	{name: "two kinds", failed: "subclasses", words: "Leprechaun, Ogre.", untested: "factory", edits: edit(
		"Troll: public class => public abstract class", "Sorcerer: public class => public abstract class", "Shopper: public class => public abstract class", "RivalKnight: public class => public abstract class",
		"Enemy: new Troll() => new Ogre()", "Enemy: new Sorcerer() => new Ogre()", "Enemy: new Shopper(random) => new Ogre()", "Enemy: new RivalKnight(random) => new Ogre()")},
	{name: "a misspelled toString", failed: "overrides", words: "Troll does not declare toString", edits: edit(misspelled)},
	{name: "a factory of two kinds", failed: "factory", words: "only Leprechaun and Ogre", edits: edit(twoKinds)},
	{name: "a cast before the product", failed: "factory", words: "cast to int", edits: edit("Enemy: random.nextInt(kinds.size()) => (int) Math.random() * kinds.size()")},
	{name: "a factory that is not static", failed: "factory", words: "static is missing", edits: edit("Enemy: static Enemy getRandomEnemy => Enemy getRandomEnemy", "JavaBeanForest: Enemy.getRandomEnemy => new Troll().getRandomEnemy")},
	{name: "an exit, a misspelling and two kinds drawn", failed: "exception overrides factory", edits: edit(throwsOwn+"System.exit(1);", misspelled, twoKinds)},
}

func TestAMistakeInForestGetsItsRule(t *testing.T) {
	t.Parallel()
	tryMistakes(t, "forest", forestMistakes, "damage that is not stored", "an exit, a misspelling and two kinds drawn")
}

func TestOneFileOfSeveralIsToldToGiveItsFolder(t *testing.T) {
	t.Parallel()
	folder := model(t, "forest").in(t, t.TempDir())
	out, err := run(t, "forest", filepath.Join(folder, "Troll.java"))
	expect(t, fmt.Sprint(out, err), "cannot find symbol", "give the folder", "fails build. Fix each FAIL")
}
