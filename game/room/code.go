package room

import (
	"strings"
	"unicode"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Code is what students type to find a room.
type Code string

// The alphabet has no vowels, so that a code spells nothing, and no two
// characters that look alike from the back row.
const (
	codeAlphabet = "BCDFGHJKMNPQRTVWXZ3479"
	codeLength   = 6
)

// ParseCode reads a code in any letter case, with stray spaces or hyphens.
func ParseCode(typed string) Code {
	return Code(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed))
}

func newCode() Code {
	rolls, code := dice.NewSeed().Stream("code", 0), make([]byte, codeLength)
	for i := range code {
		code[i] = dice.Pick(rolls, []byte(codeAlphabet))
	}
	return Code(code)
}
