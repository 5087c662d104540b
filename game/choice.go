package game

// Choice is a move on a ballot: one of a short list that a class can vote on.
type Choice[M any] struct {
	// ID names it in a form and in stored votes. It is unique on its ballot.
	ID   string
	Move M
}
