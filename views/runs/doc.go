// Package runs renders a game's front page, and the page on which a run is played.
package runs
