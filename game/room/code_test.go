package room_test

import (
	"testing"

	"github.com/menagerie-arcade/menagerie/game/room"
)

func TestACodeIsReadFromAnyKeyboard(t *testing.T) {
	for _, typed := range []string{"bkm-x37", "ВКМХ37", "вкмх37", "ΒΚΜΧ37", "BKMX٣٧", "ｂｋｍｘ３７", "\u200fBKM X37.", "http://a.test/games/rooms?code=bkmx37&lang=fr"} {
		if got := room.ParseCode(typed); got != "BKMX37" {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}
