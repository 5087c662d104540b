package play

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// MaxNameLength is the most characters in a nickname.
const MaxNameLength = 24

// The reasons to refuse a nickname.
const (
	// ErrBadName has [MaxNameLength] as its refusal's N.
	ErrBadName game.Code = "bad_nickname"
	// ErrNameRemoved means that the operator has taken the name off the boards.
	ErrNameRemoved game.Code = "name_removed"
)

// Words that read the same in English and French. Changing the list would
// rename every player who has not chosen a name.
var beasts = []string{
	"Alligator", "Axolotl", "Bison", "Boa", "Caribou", "Chinchilla", "Cobra", "Condor", "Coyote", "Dingo",
	"Dodo", "Dragon", "Gazelle", "Gecko", "Ibis", "Impala", "Jaguar", "Kiwi", "Koala", "Lemming", "Lion", "Lynx",
	"Ocelot", "Okapi", "Panda", "Piranha", "Puma", "Python", "Quetzal", "Quokka", "Tapir", "Toucan", "Wapiti", "Wombat",
}

// GeneratedName returns the nickname that a player has until they choose one.
func GeneratedName(player game.PlayerID) string {
	rolls := dice.SeedFrom(string(player)).Stream("nickname", 0)
	return dice.Pick(rolls, beasts) + " " + strconv.Itoa(rolls.Between(100, 999))
}

// CleanName folds a nickname's spaces, and refuses one that cannot be shown.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	unprintable := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	if !strings.ContainsFunc(name, visible) || !utf8.ValidString(name) ||
		utf8.RuneCountInString(name) > MaxNameLength || strings.ContainsFunc(name, unprintable) {
		return "", game.Refusal{Code: ErrBadName, Field: "nickname", N: MaxNameLength}
	}
	return name, nil
}

// visible reports whether a character leaves ink by itself.
func visible(r rune) bool {
	const brailleBlank = '\u2800'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && r != brailleBlank &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// Nickname returns the name that others see of a player.
func (h *Hall) Nickname(ctx context.Context, player game.PlayerID) (string, error) {
	name, err := h.store.Nickname(ctx, player)
	if errors.Is(err, ErrNotFound) {
		return GeneratedName(player), nil
	}
	return name, err
}

// Rename changes the actor's nickname.
func (h *Hall) Rename(ctx context.Context, actor Actor, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	return h.store.SetNickname(ctx, actor.Player, name)
}
