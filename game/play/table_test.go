package play_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/store"
)

// diary is the smallest game: it writes its moves down, and refuses "no" and
// anything that follows "lock".
type diary struct{ words []string }

func (d *diary) Apply(word string) error {
	if word == "no" || word != "key" && len(d.words) > 0 && d.words[len(d.words)-1] == "lock" {
		return game.ErrUnknownMove
	}
	d.words = append(d.words, word)
	return nil
}

func (d *diary) Summary() game.Summary {
	if len(d.words) > 0 && d.words[len(d.words)-1] == "quit" {
		return game.Summary{Status: game.Retired}
	}
	return game.Summary{Status: game.Playing, Score: len(d.words)}
}

var rules = game.Rules[int, string, *diary]{
	Name: "diary", Version: 1,
	New:   func(int, int, dice.Seed) (*diary, error) { return &diary{}, nil },
	Quits: func(word string) bool { return word == "quit" },
}

var ann = play.Actor{Player: "ann"}

// flaky is a real database whose commits can be made to fail, or to succeed
// without saying so.
type flaky struct {
	*store.DB
	failing, mute bool
}

func (f *flaky) AppendMoves(ctx context.Context, run game.Run, change play.Change) error {
	if f.failing {
		return play.ErrUnavailable
	}
	if err := f.DB.AppendMoves(ctx, run, change); err != nil || !f.mute {
		return err
	}
	return play.ErrUnavailable
}

// server is one process's view of a run.
type server struct {
	*play.Table[int, string, *diary]
	t  *testing.T
	db *flaky
	id game.RunID
}

func newRun(t *testing.T, moves ...string) server {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	s := server{t: t, db: &flaky{DB: db}}.another()
	run, err := s.Start(t.Context(), ann, play.Origin{}, 0, moves)
	if err != nil {
		t.Fatal(err)
	}
	s.id = run.ID
	return s
}

func (s server) another() server {
	s.Table = play.NewTable(play.NewHall(s.db), rules)
	return s
}

func ignore(game.Run, *diary) error { return nil }

func (s server) move(actor play.Actor, n int, words ...string) error {
	choose := func(*diary) (play.Batch[string], error) { return play.Just(words...), nil }
	return s.Move(s.t.Context(), actor, s.id, n, choose, ignore)
}

func (s server) expect(want error, n int, words ...string) {
	s.t.Helper()
	if err := s.move(ann, n, words...); !errors.Is(err, want) {
		s.t.Errorf("move %d %.40q gave %v, want %v", n, words, err, want)
	}
}

func (s server) holds(want ...string) {
	s.t.Helper()
	for _, s := range []server{s, s.another()} {
		err := s.Show(s.t.Context(), ann, s.id, func(run game.Run, d *diary) error {
			if !slices.Equal(d.words, want) || run.Moves != len(want) || run.Summary != d.Summary() {
				s.t.Errorf("got %v in %+v, want %v", d.words, run, want)
			}
			return nil
		})
		if err != nil {
			s.t.Error(err)
		}
	}
}

func TestMovesAreStoredAllOrNone(t *testing.T) {
	s := newRun(t, "a")
	s.expect(nil, 1, "b", "c")
	s.expect(game.ErrUnknownMove, 3, "d", "no")
	s.expect(play.ErrStale, 1, "e")
	s.expect(play.ErrStale, 4, "e")
	s.expect(nil, play.Head, "quit")
	s.expect(game.ErrOver, 4, "f")
	s.holds("a", "b", "c", "quit")
}

func TestSomeoneElsesRunAndADeletedRunAreNotFound(t *testing.T) {
	s := newRun(t)
	for _, stranger := range []play.Actor{{Player: "bob"}, {}} {
		_, replayed := s.Replay(t.Context(), stranger, s.id, play.Head, nil)
		for _, err := range []error{s.move(stranger, 0, "a"), s.Show(t.Context(), stranger, s.id, ignore), replayed} {
			if !errors.Is(err, play.ErrNotFound) {
				t.Errorf("%q got %v", stranger.Player, err)
			}
		}
	}
	s.holds()
	if err := play.NewHall(s.db).Delete(t.Context(), ann, s.id); err != nil {
		t.Fatal(err)
	}
	s.expect(play.ErrNotFound, 0, "a")
}

func TestAServerCatchesUpBeforeItRefuses(t *testing.T) {
	one := newRun(t, "lock")
	two := one.another()
	two.expect(nil, 1, "key")
	one.expect(nil, play.Head, "a") // refused by the state that one has cached
	two.expect(nil, 3, "b")         // stale by the count that two has cached
	one.expect(play.ErrStale, 3, "twice")
	one.holds("lock", "key", "a", "b")
}

func TestRacingMoves(t *testing.T) {
	one := newRun(t)
	servers := []server{one, one.another()}
	var accepted atomic.Int32
	for _, n := range []int{0, play.Head} {
		var wg sync.WaitGroup
		for i := range 20 {
			wg.Go(func() {
				if servers[i%2].move(ann, n, "x") == nil {
					accepted.Add(1)
				}
			})
		}
		wg.Wait()
	}
	if accepted.Load() != 1+20 {
		t.Errorf("%d were accepted, want one numbered move and all 20 without a number", accepted.Load())
	}
	one.holds(slices.Repeat([]string{"x"}, 21)...)
}

func TestMemoryNeverRunsAheadOfAFailedCommit(t *testing.T) {
	s := newRun(t)
	s.db.failing = true
	s.expect(play.ErrUnavailable, 0, "lost")
	s.db.failing, s.db.mute = false, true
	s.expect(play.ErrUnavailable, 0, "kept")
	s.db.mute = false
	s.expect(play.ErrStale, 0, "kept")
	s.holds("kept")
}

func TestAFullRunCanStillBeEnded(t *testing.T) {
	long := newRun(t, slices.Repeat([]string{"x"}, play.MaxMoves-1)...)
	long.expect(nil, play.Head, "last")
	long.expect(play.ErrTooManyMoves, play.Head, "more")
	long.expect(nil, play.Head, "quit")

	large := newRun(t, strings.Repeat("x", play.MaxSize-len(`""`)))
	large.expect(play.ErrRunTooLarge, 1, "more")
	large.expect(nil, 1, "quit")
}

func TestReplayGivesAPrivateCopy(t *testing.T) {
	s := newRun(t, "a", "b", "c")
	var seen []string
	copied, err := s.Replay(t.Context(), ann, s.id, 2, func(word string, _ *diary) { seen = append(seen, word) })
	if err != nil || !slices.Equal(seen, []string{"a", "b"}) || copied.Apply("mine") != nil {
		t.Errorf("saw %v, %v", seen, err)
	}
	s.holds("a", "b", "c")
}
