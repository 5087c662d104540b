package views

import (
	"errors"
	"strconv"

	"github.com/menagerie-arcade/menagerie/game"
)

// The reasons why what was typed is no whole number.
const (
	errNumberMissing game.Code = "number_missing"
	errNotANumber    game.Code = "not_a_number"
	errNumberTooLong game.Code = "number_too_long"
)

// NumberRefusal says plainly what is wrong with a field that strconv could not read.
func NumberRefusal(field string, err error) game.Refusal {
	switch cause, _ := errors.AsType[*strconv.NumError](err); {
	case cause != nil && cause.Num == "":
		return game.Refusal{Code: errNumberMissing, Field: field}
	case errors.Is(err, strconv.ErrRange):
		return game.Refusal{Code: errNumberTooLong, Field: field}
	}
	return game.Refusal{Code: errNotANumber, Field: field}
}
