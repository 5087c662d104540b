package forest

import "iter"

// These let the [Sensible] strategy play while the player watches. Each move must
// be applied before the next one is asked for.

// WatchRound yields one move.
func WatchRound(j *Journey) iter.Seq[Move] { return watch(j, func() bool { return true }) }

// WatchFight yields moves until an enemy is beaten or the journey is over.
func WatchFight(j *Journey) iter.Seq[Move] {
	return watch(j, func() bool {
		_, beaten := j.Offer()
		return beaten
	})
}

// WatchJourney yields moves until the journey is over.
func WatchJourney(j *Journey) iter.Seq[Move] { return watch(j, func() bool { return false }) }

func watch(j *Journey, enough func() bool) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for yield(Sensible(j)) {
			if j.Summary().Over() || enough() {
				return
			}
		}
	}
}
