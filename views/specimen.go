package views

// Specimen is one page of the field guide.
type Specimen struct {
	// Name is what a game's InView calls it.
	Name string
}
