// Package share renders what players send each other: replays, challenges and daily boards.
package share
