package web

import (
	"errors"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
)

func TestAQuotaCountsByPlayerByAddressAndInAll(t *testing.T) {
	q := NewQuota(QuotaLimits{Player: 1, Address: 2, Server: 4})
	var releases []func()
	for i, test := range []struct {
		player game.PlayerID
		want   error
	}{
		{"ann", nil}, {"ann", errTooManyOpen}, {"", nil}, {"", nil}, {"", errTooManyOpen}, {"bob", nil}, {"eve", errServerFull},
	} {
		c := echo.New().NewContext(request(t, "192.0.2.7:1", "school.test"), nil)
		c.Set(playerKey, test.player)
		release, err := q.Take(c)
		if !errors.Is(err, test.want) {
			t.Fatalf("request %d got %v, want %v", i, err, test.want)
		} else if err == nil {
			releases = append(releases, release)
		}
	}
	for _, release := range releases {
		release()
	}
	if q.Open() != 0 || len(q.byClient) != 0 {
		t.Errorf("%d are left, of %v", q.Open(), q.byClient)
	}
}
