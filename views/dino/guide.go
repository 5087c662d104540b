package dino

import "github.com/menagerie-arcade/menagerie/game/dino"

// InView names the species in the herd.
func InView(g *dino.Game) (species []string) {
	if len(g.Park().Queue()) > 0 {
		return nil // an action that waits brings nobody in
	}
	for _, d := range g.Park().Herd() {
		species = append(species, string(d.Species))
	}
	return species
}
