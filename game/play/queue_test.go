package play

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/semaphore"
)

func TestAClientsReplaysWaitForEachOtherAndForNobodyElses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, began := newQueue(), time.Now()
		noisy, leave := context.WithCancel(WithClient(t.Context(), Client{Name: "noisy"}))
		second := func(context.Context) error { time.Sleep(time.Second); return nil }
		done := make(chan error, MaxWaiting+1)
		for range cap(done) {
			go func() { done <- queue.Do(noisy, second) }()
		}
		synctest.Wait()
		if err := queue.Do(noisy, second); !errors.Is(err, ErrBusy) {
			t.Errorf("one too many gave %v", err)
		}
		// Work within work does not wait for itself.
		err := queue.Do(WithClient(t.Context(), Client{Name: "quiet"}), func(ctx context.Context) error { return queue.Do(ctx, second) })
		if synctest.Wait(); err != nil || time.Since(began) != time.Second || len(done) != 1 {
			t.Errorf("after %v: %v, and %d of the noisy client's are done", time.Since(began), err, len(done))
		}
		leave()
		time.Sleep(time.Second)
		if synctest.Wait(); len(done) != cap(done) || len(queue.clients) != 0 {
			t.Errorf("%d are done, and %d queues are left", len(done), len(queue.clients))
		}
	})
}

func TestLongReplaysShareAProcessorAndAShortOneNeedsNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := newQueue()
		queue.processors = semaphore.NewWeighted(1)
		// replay returns how long a replay waited.
		replay := func(ctx context.Context, client string, bytes int) (waited time.Duration, _ error) {
			began := time.Now()
			err := queue.replay(WithClient(ctx, Client{Name: client}), bytes, func(context.Context) error {
				waited = time.Since(began)
				time.Sleep(time.Second)
				return nil
			})
			return waited, err
		}
		go func() { _, _ = replay(t.Context(), "ann", longReplay) }()
		synctest.Wait()
		impatient, leave := context.WithTimeout(t.Context(), time.Second/4)
		defer leave()
		if _, err := replay(impatient, "bob", longReplay); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a replay whose client had left gave %v", err)
		}
		go func() {
			if waited, err := replay(t.Context(), "eve", longReplay-1); waited != 0 || err != nil {
				t.Errorf("a short replay waited %v: %v", waited, err)
			}
		}()
		if waited, err := replay(t.Context(), "max", longReplay); waited != 3*time.Second/4 || err != nil {
			t.Errorf("a long replay waited %v, want the rest of the other's second: %v", waited, err)
		}
	})
}
