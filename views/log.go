package views

import (
	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// Tone says how a line of the log should feel. The words say it too.
type Tone string

// The tones of a line.
const (
	Plain Tone = "plain"
	Good  Tone = "good"
	Bad   Tone = "bad"
)

// Line is one sentence of the log.
type Line struct {
	Tone Tone
	Text string
}

// Entry is what one move led to.
type Entry struct {
	Move  int
	Lines []Line
}

// Narrate puts a log into words, newest move first. tell returns the zero Line
// for an event that players need not hear of.
func Narrate[E any](log *game.Log[E], tell func(E) Line) []Entry {
	entries := make([]Entry, 0, game.LogLength)
	for move, events := range log.Recent() {
		entry := Entry{Move: move}
		for _, event := range events {
			if line := tell(event); line.Text != "" {
				entry.Lines = append(entry.Lines, line)
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

// Say returns a line with the text that has the given id.
func (p Page) Say(tone Tone, id string, args ...text.Arg) Line {
	return Line{Tone: tone, Text: p.T(id, args...)}
}
