package storetest

import (
	"sync/atomic"
	"time"
)

// Clock stands still until a test moves it. The zero Clock is at noon on
// 1 March 2030, in UTC.
type Clock struct{ passed atomic.Int64 }

// Now returns the clock's time.
func (c *Clock) Now() time.Time {
	return time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.passed.Load()))
}

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) { c.passed.Add(int64(by)) }
