package views

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
)

// The reasons why what was typed is no whole number.
const (
	errNumberMissing   game.Code = "number_missing"
	errNotANumber      game.Code = "not_a_number"
	errNumberAmbiguous game.Code = "number_ambiguous"
	errNumberTooLong   game.Code = "number_too_long"
)

var (
	// grouped matches digits in threes, whatever divides them.
	grouped = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\D\d{3})+$`)
	// punctuated matches those that a comma or a point divides, such as 1.000.
	punctuated = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([.,]\d{3})+$`)
	plain      = regexp.MustCompile(`^[+-]?\d+$`)
	space      = regexp.MustCompile(`\p{Zs}`)
)

// PlainDigits turns a whole number as pages print it into what strconv reads.
// Its thousands may be divided by any kind of space, or by the given separator,
// which is that of the player's language. Anything else is left for strconv to refuse.
func PlainDigits(typed, thousands string) string {
	typed = strings.Replace(Trim(typed), "−", "-", 1)
	if !grouped.MatchString(typed) {
		return typed
	}
	for _, digits := range []string{space.ReplaceAllString(typed, ""), strings.ReplaceAll(typed, thousands, "")} {
		if plain.MatchString(digits) {
			return digits
		}
	}
	return typed
}

// NumberRefusal says plainly what is wrong with a field that strconv could not read.
func NumberRefusal(field string, err error) game.Refusal {
	switch cause, _ := errors.AsType[*strconv.NumError](err); {
	case cause != nil && cause.Num == "":
		return game.Refusal{Code: errNumberMissing, Field: field}
	case cause != nil && punctuated.MatchString(cause.Num):
		return game.Refusal{Code: errNumberAmbiguous, Field: field}
	case errors.Is(err, strconv.ErrRange):
		return game.Refusal{Code: errNumberTooLong, Field: field}
	}
	return game.Refusal{Code: errNotANumber, Field: field}
}
