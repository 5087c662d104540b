package game

import (
	"errors"
	"fmt"
	"slices"
)

// Code names a reason to refuse something. It is an error itself, and holds no
// words for players: views turn it into a sentence in their language.
type Code string

func (c Code) Error() string { return string(c) }

// The reasons that every game shares.
const (
	ErrOver           Code = "over"
	ErrUnknownMove    Code = "unknown_move"
	ErrUnknownChoice  Code = "unknown_choice"
	ErrOutOfRange     Code = "out_of_range"
	ErrUnknownVersion Code = "unknown_version"
)

// Refusal is a [Code] with the details that its message needs.
type Refusal struct {
	Code Code
	// Field is the setting, or the part of the move, that is at fault.
	Field string
	// N is the number that the refusal is about, such as a cost or a limit.
	N int
	// Min and Max bound the accepted values, for [ErrOutOfRange].
	Min, Max int
}

func (r Refusal) Error() string {
	switch {
	case r.Code == ErrOutOfRange:
		return fmt.Sprintf("%s: %s (%d to %d)", r.Field, r.Code, r.Min, r.Max)
	case r.Field != "":
		return fmt.Sprintf("%s: %s", r.Field, r.Code)
	}
	return string(r.Code)
}

// Unwrap lets errors.Is match a Refusal against its Code.
func (r Refusal) Unwrap() error { return r.Code }

// AsRefusal finds the [Refusal] or bare [Code] in err. It reports false for
// any other error, which is a fault rather than an answer.
func AsRefusal(err error) (Refusal, bool) {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal, true
	}
	code, ok := errors.AsType[Code](err)
	return Refusal{Code: code}, ok
}

// InRange refuses a value outside low..high, both included.
func InRange(field string, value, low, high int) error {
	if value < low || value > high {
		return Refusal{Code: ErrOutOfRange, Field: field, Min: low, Max: high}
	}
	return nil
}

// OneOf refuses a value that is not among the choices.
func OneOf[T comparable](field string, value T, choices ...T) error {
	if !slices.Contains(choices, value) {
		return Refusal{Code: ErrUnknownChoice, Field: field}
	}
	return nil
}

// KnownVersion refuses a version of the rules that is not from 1 to latest.
func KnownVersion(version, latest int) error {
	if version < 1 || version > latest {
		return Refusal{Code: ErrUnknownVersion, N: version}
	}
	return nil
}
