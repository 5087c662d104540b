// Package dice gives a game repeatable randomness.
//
// One [Seed] yields any number of independent streams, each named by a purpose
// and an index. Creature 7 is therefore the same for everyone who has the
// seed, however many rolls they used on creatures 1 to 6.
//
// Stored runs depend on every roll, so the algorithms here never change.
package dice

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// Seed is the 128 bits that decide every roll of a run. The zero Seed is a
// seed like any other.
type Seed [16]byte

// NewSeed returns an unguessable seed.
func NewSeed() Seed {
	var seed Seed
	_, _ = cryptorand.Read(seed[:]) // documented never to fail
	return seed
}

// SeedFrom returns the seed that a text stands for: same text, same dice.
func SeedFrom(text string) Seed {
	sum := sha256.Sum256([]byte(text))
	return Seed(sum[:len(Seed{})])
}

// String returns the seed as 32 hexadecimal digits.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes the form of [Seed.String].
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the form of [Seed.String], and fails on anything else.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(string(text))
	if err != nil || len(raw) != len(s) {
		return fmt.Errorf("seed %q is not %d hexadecimal digits", text, hex.EncodedLen(len(s)))
	}
	*s = Seed(raw)
	return nil
}

// Stream returns the rolls for one purpose, such as ("creature", 7).
func (s Seed) Stream(purpose string, index int) *Stream {
	name := binary.BigEndian.AppendUint64(s[:], uint64(index))
	sum := sha256.Sum256(append(name, purpose...))
	return &Stream{source: *rand.NewPCG(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))}
}

// Stream is one sequence of rolls. It is not safe for concurrent use.
type Stream struct {
	source rand.PCG
}

// Below rolls a number from 0 to n-1. It panics unless n is positive.
//
// The range is reduced here rather than by math/rand, whose method depends on
// the machine's word size. The bias, under n in 2^64, cannot be observed.
func (s *Stream) Below(n int) int {
	if n <= 0 {
		panic("dice: a die needs at least one face")
	}
	roll, _ := bits.Mul64(s.source.Uint64(), uint64(n))
	return int(roll)
}

// Between rolls a number from low to high, both included.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Chance reports true in the given percentage of rolls.
func (s *Stream) Chance(percent int) bool { return s.Below(100) < percent }

// Pick draws one of the items. It panics if there are none.
func Pick[T any](s *Stream, items []T) T { return items[s.Below(len(items))] }

// Shuffled returns the items in a random order, and leaves the original alone.
func Shuffled[T any](s *Stream, items []T) []T {
	shuffled := make([]T, len(items))
	for i, item := range items {
		j := s.Below(i + 1)
		shuffled[i] = shuffled[j]
		shuffled[j] = item
	}
	return shuffled
}
