package game

import (
	"embed"
	"io/fs"
)

//go:embed capture/*.go forest/*.go night/*.go dino/*.go space/*.go
var source embed.FS

// Source returns the Go files of the rules packages, tests included, in a folder
// for each game. It is how the app can show the very code that it runs.
func Source() fs.FS { return source }
