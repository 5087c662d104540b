package capture

import "github.com/menagerie-arcade/menagerie/game/capture"

// InView names the family of the creature in front of the player.
func InView(h *capture.Hunt) []string {
	d := digits(h.Encounter().Look)
	d.next(len(coats))
	return []string{d.part("body", len(bodies))}
}
