// Package garbage trades a little memory for speed, while a server is busy.
//
// Go collects whenever the heap has doubled. Ours is small and a page leaves much
// garbage, so under load that is dozens of times a second. A higher GOGC would
// cure it, but would also multiply the memory of an idle or a crowded server.
package garbage

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// room is how much garbage a busy server may gather between two collections.
	room = 40 << 20
	// busy is the garbage of a few hundred moves, made within one interval.
	busy     = 8 << 20
	interval = 500 * time.Millisecond
	usual    = 100
)

// Pace steers the collector until ctx ends.
func Pace(ctx context.Context) {
	defer debug.SetGCPercent(usual)
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	debug.FreeOSMemory() // reading the texts has left megabytes behind
	intervals := time.NewTicker(interval)
	defer intervals.Stop()
	current, collected := usual, nextCollection()
	total, allocated := samples[0].Value.Uint64(), uint64(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-intervals.C:
			metrics.Read(samples)
			total, allocated = samples[0].Value.Uint64(), samples[0].Value.Uint64()-total
		case <-collected:
			// An import can multiply the live heap within one interval. The percentage
			// that suited a small heap would then allow hundreds of megabytes.
			metrics.Read(samples)
			collected = nextCollection()
		}
		if next := percent(allocated, samples[1].Value.Uint64()); next != current {
			debug.SetGCPercent(next)
			current = next
		}
	}
}

// nextCollection returns a channel that is closed once the collector has run.
func nextCollection() <-chan struct{} {
	done := make(chan struct{})
	runtime.AddCleanup(new([64]byte), func(done chan struct{}) { close(done) }, done)
	return done
}

// percent returns by how much the live heap may grow before it is collected.
func percent(allocated, live uint64) int {
	if allocated < busy {
		return usual
	}
	const smallest = 4 << 20 // Go reckons with no smaller heap
	return max(usual, int(100*room/max(live, smallest)))
}
