package space

import "github.com/menagerie-arcade/menagerie/game/space"

// InView names the folk that the last move brought into the sky.
func InView(f *space.Flight) (names []string) {
	for _, event := range f.Log().Last() {
		if spawned, ok := event.(space.Spawned); ok {
			names = append(names, string(spawned.Name))
		}
	}
	return names
}
