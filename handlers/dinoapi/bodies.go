package dinoapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/menagerie-arcade/menagerie/game/dino"
)

// ErrEncoding means that a text is in an encoding that cannot be told for sure.
var ErrEncoding = errors.New("it is not UTF-8, nor UTF-16 with a byte order mark")

// AsUTF8 undoes what editors and shells on Windows do to JSON: it drops a byte
// order mark, and converts UTF-16. It refuses to guess at any other encoding.
func AsUTF8(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(data)
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, ErrEncoding
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
}

// body reads the fields of a request. It is a map and not a struct because
// encoding/json would match a struct's fields in any letter case.
type body struct {
	fields map[string]json.RawMessage
	// err is [InvalidRequest] once anything is wrong.
	err error
}

func parse(data []byte) *body {
	b := &body{}
	data, err := AsUTF8(data)
	if err != nil || json.Unmarshal(data, &b.fields) != nil || b.fields == nil {
		b.err = InvalidRequest
	}
	return b
}

// field returns the zero value for a field that is missing or null.
func field[T string | int32](b *body, name string) (value T) {
	if raw, present := b.fields[name]; present && json.Unmarshal(raw, &value) != nil {
		b.err = InvalidRequest
	}
	return value
}

func (b *body) text(name string) string  { return field[string](b, name) }
func (b *body) number(name string) int64 { return int64(field[int32](b, name)) }

func readOrder(data []byte, _ string) (dino.Move, error) {
	b := parse(data)
	move := dino.Order(dino.Quantities{Burgers: b.number("qtyBurger"), Salads: b.number("qtySalad"), Water: b.number("qtyWater")})
	return move, b.err
}

func readAdd(data []byte, _ string) (dino.Move, error) {
	b := parse(data)
	move := dino.Add(b.text("name"), b.number("weight"), dino.Gender(b.text("gender")), dino.Species(b.text("species")))
	return move, b.err
}

func readReweigh(data []byte, name string) (dino.Move, error) {
	b := parse(data)
	move := dino.Reweigh(name, b.number("weight"))
	return move, b.err
}

func readBreed(data []byte, _ string) (dino.Move, error) {
	b := parse(data)
	move := dino.Breed(b.text("name"), b.text("fatherName"), b.text("motherName"))
	return move, b.err
}

func readFight(data []byte, _ string) (dino.Move, error) {
	b := parse(data)
	move := dino.Fight(b.text("challenger"), b.text("challengee"))
	return move, b.err
}
