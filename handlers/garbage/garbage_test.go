package garbage

import "testing"

func TestOnlyABusyServerWithASmallHeapCollectsLessOften(t *testing.T) {
	for _, test := range []struct {
		allocated, live uint64
		want            int
	}{{busy - 1, room / 4, 100}, {busy, room / 4, 400}, {busy, 0, 1000}, {busy, 3 * room, 100}} {
		if got := percent(test.allocated, test.live); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
