// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding means that a text is in an encoding that cannot be told for sure.
var ErrEncoding = errors.New("it is not UTF-8, nor UTF-16 with a byte order mark")

// AsUTF8 undoes what editors and shells on Windows do to JSON: it drops a byte
// order mark, and converts UTF-16. It refuses to guess at any other encoding.
func AsUTF8(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		// Two bytes become at most three, so the text never has to be moved to grow.
		room := make([]byte, 0, len(data)*3/2)
		text, _, err := transform.Append(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder(), room, data)
		return text, err
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, ErrEncoding
	}
	return bytes.TrimPrefix(data, []byte("\ufeff")), nil
}
