package views

// PageSize is how many items one page of a list holds.
const PageSize = 48

// Pager is the place of one page in its list.
type Pager struct {
	Number int // counted from 1
	More   bool
}

// Paginate returns one page of the items. A page past the end is the last one.
func Paginate[T any](items []T, number int) ([]T, Pager) {
	pages := max((len(items)+PageSize-1)/PageSize, 1)
	number = min(max(number, 1), pages)
	first := (number - 1) * PageSize
	return items[first:min(first+PageSize, len(items))], Pager{Number: number, More: number < pages}
}

// Last returns the last n items, or all if there are fewer.
func Last[T any](items []T, n int) []T { return items[max(len(items)-n, 0):] }
