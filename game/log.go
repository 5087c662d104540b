package game

import "iter"

// LogLength is how many moves a [Log] remembers.
const LogLength = 8

// Log keeps the events of a run's last few moves, so that a page is a function
// of the state alone and costs the same early and late. The zero Log is open
// for the events that come before the first move.
type Log[E any] struct {
	moves  int
	events [LogLength][]E // a ring, indexed by move number
	muted  bool
}

// Begin opens the next move, and forgets the oldest.
func (l *Log[E]) Begin() {
	l.moves++
	l.events[l.moves%LogLength] = nil
}

// Add records events of the current move.
func (l *Log[E]) Add(events ...E) {
	if l.muted {
		return
	}
	current := &l.events[l.moves%LogLength]
	*current = append(*current, events...)
}

// Mute makes the log ignore all further events.
func (l *Log[E]) Mute() { l.muted = true }

// Last returns the events of the latest move, in the order they happened.
func (l *Log[E]) Last() []E { return l.events[l.moves%LogLength] }

// Recent yields each remembered move's number and events, newest first. Number
// 0 is the start of the run.
func (l *Log[E]) Recent() iter.Seq2[int, []E] {
	return func(yield func(int, []E) bool) {
		for n := l.moves; n >= 0 && n > l.moves-LogLength; n-- {
			if !yield(n, l.events[n%LogLength]) {
				return
			}
		}
	}
}

// Find returns the first of the events that is a T.
func Find[T, E any](events []E) (T, bool) {
	for _, event := range events {
		if found, ok := any(event).(T); ok {
			return found, true
		}
	}
	var none T
	return none, false
}
