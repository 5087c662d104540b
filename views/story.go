package views

import "net/url"

// Beat is one move of a run, put into words.
type Beat struct {
	// Chapter counts the creatures, enemies, turns or legs from 0, and Title names it.
	Chapter int
	Title   string
	// Choice is the move, and Outcome how the chapter stands after it.
	Choice, Outcome string
	// Move is equal for equal moves, and Score is the run's after it.
	Move  string
	Score int
}

// Story is a run, move by move.
type Story []Beat

// Chapters returns a beat for each chapter: its first choice, with its last
// outcome and score.
func (s Story) Chapters() (chapters []Beat) {
	for _, beat := range s {
		if last := len(chapters) - 1; last >= 0 && chapters[last].Chapter == beat.Chapter {
			chapters[last].Outcome, chapters[last].Score = beat.Outcome, beat.Score
		} else {
			chapters = append(chapters, beat)
		}
	}
	return chapters
}

// parting returns how many moves two stories have in common before they differ.
func parting(a, b Story) (n int) {
	for n < min(len(a), len(b)) && a[n].Move == b[n].Move {
		n++
	}
	return n
}

// Option is a move that a class can vote for.
type Option struct {
	ID, Label, Detail string
	// Fields are those of the move's own form.
	Fields url.Values
}
