package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
)

// BoardLength is how many places a public board shows, besides the visitor's own.
const BoardLength = 50

// Entry is how one player stands in a contest. It outlives their run. The zero
// Entry is that of a player who has not entered.
type Entry struct {
	Player game.PlayerID
	Name   string
	Run    game.RunID
	Moves  int
	game.Summary
	Assisted bool
	// Place counts from 1 within the entry's mode, and equal scores share one. It
	// is set on a board only.
	Place int
}

// Finished reports whether the player has entered and played to the end.
func (e Entry) Finished() bool { return e.Run != "" && e.Over() }

// Places numbers the entries of a board, which must come with the best first.
// Each mode is ranked apart, and equal scores share a place. The zero value is ready.
type Places struct {
	byMode map[string]lastPlace
}

// lastPlace is that of the latest of so many entries.
type lastPlace struct{ entries, place, score int }

// Next returns the place of the next entry.
func (p *Places) Next(entry game.Summary) int {
	if p.byMode == nil {
		p.byMode = map[string]lastPlace{}
	}
	last := p.byMode[entry.Mode]
	if last.entries++; last.entries == 1 || entry.Score != last.score {
		last.place, last.score = last.entries, entry.Score
	}
	p.byMode[entry.Mode] = last
	return last.place
}

// BoardStore reads the boards of daily contests and challenges, at a cost that
// does not grow with their entries. A name is "" unless the player chose one.
type BoardStore interface {
	// These return [ErrNotFound] if there is no such entry.
	Entry(ctx context.Context, id game.ContestID, player game.PlayerID) (Entry, error)
	EntryOfRun(ctx context.Context, id game.ContestID, run game.RunID) (Entry, error)
	// Leaders returns the best finished entries of each mode, and of equals the earliest.
	Leaders(ctx context.Context, id game.ContestID, limit int) ([]Entry, error)
	// CountAbove counts the finished entries of a mode that have a higher score.
	CountAbove(ctx context.Context, id game.ContestID, mode string, score int) (int, error)
	CountPlaying(ctx context.Context, id game.ContestID) (int, error)
}

// Board is a daily contest or a challenge as one visitor sees it.
type Board struct {
	// Ranking is the leaders, the best first, and then the visitor if they have
	// finished further down.
	Ranking []Entry
	Mine    Entry
	// Playing counts those who have entered and not finished.
	Playing int
}

// Boards reads how the players of a contest stand.
type Boards struct {
	store BoardStore
}

// Entry returns a player's entry, or the zero Entry.
func (b *Boards) Entry(ctx context.Context, id game.ContestID, player game.PlayerID) (Entry, error) {
	entry, err := b.store.Entry(ctx, id, player)
	return Optional(named(entry), err)
}

// Board returns a contest's board for a visitor.
func (b *Boards) Board(ctx context.Context, id game.ContestID, visitor game.PlayerID) (board Board, err error) {
	if board.Ranking, err = b.store.Leaders(ctx, id, BoardLength); err != nil {
		return board, err
	}
	slices.SortStableFunc(board.Ranking, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	var places Places
	for i, entry := range board.Ranking {
		entry.Place = places.Next(entry.Summary)
		board.Ranking[i] = named(entry)
	}
	if board.Mine, err = b.Entry(ctx, id, visitor); err != nil {
		return board, err
	}
	if i := slices.IndexFunc(board.Ranking, func(e Entry) bool { return e.Player == visitor }); i >= 0 {
		board.Mine = board.Ranking[i]
	} else if board.Mine.Finished() {
		above, err := b.store.CountAbove(ctx, id, board.Mine.Mode, board.Mine.Score)
		if err != nil {
			return board, err
		}
		board.Mine.Place = above + 1
		board.Ranking = append(board.Ranking, board.Mine)
	}
	board.Playing, err = b.store.CountPlaying(ctx, id)
	return board, err
}

// Rival returns the finished entry that a visitor to a challenge is compared
// with: that of the run they ask for, or else the sender's, or else the best of
// the others. It is the zero Entry if nobody else has finished.
func (b *Boards) Rival(ctx context.Context, id game.ContestID, board Board, sender Entry, asked game.RunID) (Entry, error) {
	candidates := append([]Entry{sender}, board.Ranking...)
	if i := slices.IndexFunc(candidates, func(e Entry) bool { return e.Run == asked }); i >= 0 {
		candidates = slices.Insert(candidates, 0, candidates[i])
	} else if asked != "" {
		entry, err := Optional(b.store.EntryOfRun(ctx, id, asked))
		if err != nil {
			return Entry{}, err
		}
		candidates = slices.Insert(candidates, 0, named(entry))
	}
	for _, entry := range candidates {
		if entry.Finished() && entry.Player != board.Mine.Player {
			return entry, nil
		}
	}
	return Entry{}, nil
}

func named(entry Entry) Entry {
	if entry.Name == "" {
		entry.Name = GeneratedName(entry.Player)
	}
	return entry
}
