package forest

import "github.com/menagerie-arcade/menagerie/game/forest"

// InView names the kind of enemy in front of the knight.
func InView(j *forest.Journey) []string { return []string{string(j.Enemy().Kind())} }
