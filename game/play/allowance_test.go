package play_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/store/storetest"
)

// from returns the context of a request that comes over the network.
func from(t *testing.T, address string) context.Context {
	return play.WithClient(t.Context(), play.Client{Name: address, Address: address, Limited: true})
}

// hoard gives Ann a run that leaves so many blocks of her allowance.
func (s server) hoard(blocksLeft int) game.RunID {
	run := game.Run{ID: game.NewRunID("diary"), Owner: ann, Size: play.Allowance - blocksLeft*play.BlockSize - 1}
	check(s.t, s.db.CreateRun(s.t.Context(), run, play.Change{}))
	return run.ID
}

func TestAPlayerStoresUpToTheAllowanceAndMoreAfterDeleting(t *testing.T) {
	onBoth(t, func(t *testing.T, s server) {
		ctx, block := from(t, "school"), strings.Repeat("x", play.BlockSize)
		hoard := s.hoard(2)
		run, err := s.runner.Start(ctx, setup{Owner: ann})
		check(t, err)
		s.id = run.ID
		check(t, s.write(ctx, ann, run.ID, 0, block))

		_, err = s.runner.Start(ctx, setup{Owner: ann})
		if refusal, _ := game.AsRefusal(err); refusal != (game.Refusal{Code: play.ErrAllowance, N: 40}) {
			t.Errorf("one run too many gave %v", err)
		}
		gives(t, second(s.runner.Enter(ctx, ann, s.today(), nil)), play.ErrAllowance)
		gives(t, s.write(ctx, ann, run.ID, 1, block), play.ErrAllowance)
		// Ending a run is no way around it.
		gives(t, s.write(ctx, ann, run.ID, 1, block, "quit"), play.ErrAllowance)
		check(t, s.write(ctx, ann, run.ID, 1, "fits"))
		s.holds(block, "fits")
		check(t, second(s.runner.Start(ctx, setup{Owner: "bob"})))

		check(t, s.Runs.Delete(ctx, s.find(ann, hoard)))
		check(t, s.write(ctx, ann, run.ID, 2, block))
		check(t, second(s.runner.Enter(ctx, ann, s.today(), nil)))
	})
}

func TestAPlayerWhoIsOverTheAllowanceKeepsItAllAndCanEndARun(t *testing.T) {
	onBoth(t, func(t *testing.T, s server) {
		hoard := s.hoard(-100)
		// A local player has no allowance. The next move would need a new block.
		almost := strings.Repeat("x", play.BlockSize-play.RowSize-10)
		run, err := s.runner.Start(t.Context(), setup{Owner: ann, Moves: []string{almost}})
		check(t, err)
		gives(t, s.write(from(t, "school"), ann, run.ID, 1, "more"), play.ErrAllowance)
		check(t, s.write(from(t, "school"), ann, run.ID, 1, "quit"))
		s.find(ann, hoard)
	})
}

func TestRacingStartsOnTwoServersNeverPassTheAllowance(t *testing.T) {
	onBoth(t, func(t *testing.T, s server) {
		s.hoard(5)
		var (
			starts  sync.WaitGroup
			started atomic.Int32
			servers = []server{s, s.another()}
		)
		for i := range 20 {
			starts.Go(func() {
				if _, err := servers[i%2].runner.Start(from(t, "school"), setup{Owner: ann}); err == nil {
					started.Add(1)
				} else if !errors.Is(err, play.ErrAllowance) {
					t.Error(err)
				}
			})
		}
		if starts.Wait(); started.Load() != 5 {
			t.Errorf("%d runs were started, and 5 fit", started.Load())
		}
	})
}

// spend uses up so much of an address's day, in writes that are not large.
func (s server) spend(ctx context.Context, bytes int) {
	s.t.Helper()
	const each = 64 << 10
	for range bytes / each {
		check(s.t, s.Meter.Charge(ctx, each-play.RowSize))
	}
}

func TestAnAddressThatMintsPlayersIsRefusedUntilMidnight(t *testing.T) {
	s, school, players := newServer(t, storetest.Usual(t)), from(t, "school"), 0
	start := func(ctx context.Context, bytes int) (game.Run, error) {
		players++
		return s.runner.Start(ctx, setup{Owner: game.PlayerID(fmt.Sprint(players)), Moves: []string{strings.Repeat("x", bytes)}})
	}
	const large = 600 << 10
	s.spend(school, play.DailyAllowance/2-1<<20)
	last, err := start(school, large)
	check(t, err)
	gives(t, second(start(school, large)), play.ErrDailyAllowance)
	check(t, s.Runs.Delete(school, play.Run{Run: last}))
	check(t, second(start(school, large)))

	// The other half is kept for ordinary play.
	s.spend(school, play.DailyAllowance/2+384<<10)
	last, err = start(school, 30<<10)
	check(t, err)
	gives(t, second(start(school, 30<<10)), play.ErrDailyAllowance)
	gives(t, s.write(school, last.Owner, last.ID, 1, strings.Repeat("x", 30<<10)), play.ErrDailyAllowance)
	check(t, second(start(from(t, "home"), large)))
	check(t, second(start(t.Context(), large)))

	s.clock.Advance(12*time.Hour - time.Microsecond)
	gives(t, second(start(school, 30<<10)), play.ErrDailyAllowance)
	s.clock.Advance(time.Microsecond)
	check(t, second(start(school, large)))
}

func TestAWriteThatFailsCostsAnAddressNothing(t *testing.T) {
	s, school := newRun(t), from(t, "school")
	s.spend(school, play.DailyAllowance-64<<10)
	s.db.failing = true
	for range 3 {
		gives(t, s.write(school, ann, s.id, 0, strings.Repeat("x", 40<<10)), play.ErrUnavailable)
	}
}
