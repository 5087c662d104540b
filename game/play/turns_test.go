package play

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClientsReplaysWaitForEachOtherAndForNobodyElses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hall, began := NewHall(nil), time.Now()
		noisy, leave := context.WithCancel(ForClient(t.Context(), "noisy"))
		second := func(context.Context) error { time.Sleep(time.Second); return nil }
		done := make(chan error, MaxWaiting+1)
		for range cap(done) {
			go func() { done <- hall.InTurn(noisy, second) }()
		}
		synctest.Wait()
		if err := hall.InTurn(noisy, second); !errors.Is(err, ErrBusy) {
			t.Errorf("one too many gave %v", err)
		}
		// A turn within a turn does not wait for itself.
		err := hall.InTurn(ForClient(t.Context(), "quiet"), func(ctx context.Context) error { return hall.InTurn(ctx, second) })
		if synctest.Wait(); err != nil || time.Since(began) != time.Second || len(done) != 1 {
			t.Errorf("after %v: %v, and %d of the noisy client's are done", time.Since(began), err, len(done))
		}
		leave()
		time.Sleep(time.Second)
		if synctest.Wait(); len(done) != cap(done) || len(hall.turns.lines) != 0 {
			t.Errorf("%d are done, and %d lines are left", len(done), len(hall.turns.lines))
		}
	})
}

func TestLongReplaysShareAProcessorAndAShortOneNeedsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := &turns{processors: make(chan struct{}, 1)}
		replay := func(ctx context.Context, stints int) time.Duration {
			began := time.Now()
			for length := range paced(ctx, turns, slices.Repeat([]time.Duration{stint}, stints)) {
				time.Sleep(length)
			}
			return time.Since(began)
		}
		endless, stop := context.WithCancel(t.Context())
		ended := make(chan time.Duration)
		go func() { ended <- replay(endless, 1000) }()
		time.Sleep(5 * stint)
		if took := replay(t.Context(), 1); took != stint {
			t.Errorf("a short replay took %v", took)
		}
		if took := replay(t.Context(), 10); took < 18*stint || took > 20*stint {
			t.Errorf("ten stints took %v, want every other one", took)
		}
		if stop(); <-ended > 30*stint {
			t.Error("a replay went on after its client had left")
		}
	})
}
