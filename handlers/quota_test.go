package handlers

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

func TestAQuotaCountsByPlayerByAddressAndInAll(t *testing.T) {
	q := newQuota(allowance{player: 1, address: 2, server: 4})
	var releases []func()
	for i, test := range []struct {
		player game.PlayerID
		want   error
	}{
		{"ann", nil}, {"ann", errTooManyOpen}, {"", nil}, {"", nil}, {"", errTooManyOpen}, {"bob", nil}, {"eve", errServerFull},
	} {
		c := echo.New().NewContext(request(t, "192.0.2.7:1", "school.test"), nil)
		c.Set(playerKey, test.player)
		release, err := q.take(c)
		if !errors.Is(err, test.want) {
			t.Fatalf("request %d got %v, want %v", i, err, test.want)
		} else if err == nil {
			releases = append(releases, release)
		}
	}
	for _, release := range releases {
		release()
	}
	if q.open() != 0 || len(q.byClient) != 0 {
		t.Errorf("%d are left, of %v", q.open(), q.byClient)
	}
}

// Not parallel, since it counts what the whole process allocates.
func TestAFileOfCountlessTinyMovesIsRefusedBeforeTheyAreKept(t *testing.T) {
	file := fmt.Appendf(nil, `{"menagerie":1,"game":"capture","version":1,"seed":%q,"moves":[%s0]}`, strings.Repeat("0", 32), strings.Repeat("0,", 200_000))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := parseRecord(file)
	runtime.ReadMemStats(&after)
	if allocated := int(after.TotalAlloc - before.TotalAlloc); !errors.Is(err, play.ErrTooManyMoves) || allocated > 2*len(file) {
		t.Errorf("got %v, after %d bytes for a file of %d", err, allocated, len(file))
	}
}
