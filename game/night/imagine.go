package night

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game/dice"
)

// Imagine returns a copy of the night in which everything that the knight
// cannot know comes from another seed: the dice to come, the prizes, and what
// lies behind each sound. Playing it tells nothing about the real night. It
// keeps no log.
func (n *Night) Imagine(seed dice.Seed) *Night {
	dream := *n
	dream.seed, dream.log, dream.fight.log = seed, nil, nil
	dream.story.Visits = slices.Clone(n.story.Visits)
	dream.offers = slices.Clone(n.offers)
	dream.paths = n.Paths()
	if n.phase == AtFork && !n.lit {
		rolls := seed.Stream("guess", n.stop)
		for i, heard := range dream.paths {
			dream.paths[i] = n.guess(heard.Sound, rolls)
		}
	}
	return &dream
}

// guess draws paths until one makes the sound. The real one does, so it ends.
func (n *Night) guess(sound Sound, rolls *dice.Stream) Path {
	for {
		kind := dice.Pick(rolls, n.leg().Paths)
		if path := dice.Pick(rolls, n.possible(kind)); path.Sound == sound {
			return path
		}
	}
}
