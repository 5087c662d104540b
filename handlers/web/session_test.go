package web

import (
	"net/http"
	"testing"

	"github.com/gorilla/securecookie"

	"github.com/menagerie-arcade/menagerie/game"
)

// FuzzCookie holds that any player survives a cookie, that the serializer reads
// only what it could have written, and that nothing unsigned names a player.
func FuzzCookie(f *testing.F) {
	for _, seed := range []string{"", "1:", "1:ann", "2:ann", "a|b|c", "\x00\xff"} {
		f.Add(seed)
	}
	store := newSessionStore([]byte("key"))
	sending := func(value string) *http.Request {
		return &http.Request{Header: http.Header{"Cookie": {store.name + "=" + value}}}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if forged := store.player(sending(text)); forged != "" {
			t.Errorf("it names %q", forged)
		}
		var values map[any]any
		if (playerSerializer{}).Deserialize([]byte(text), &values) == nil {
			if again, err := (playerSerializer{}).Serialize(values); err != nil || string(again) != text {
				t.Errorf("it came back as %q, %v", again, err)
			}
		}
		player := game.PlayerID(text[:min(len(text), 100)]) // a cookie has only so much room
		signed, err := securecookie.EncodeMulti(store.name, map[any]any{playerKey: player}, store.cookies.Codecs...)
		if got := store.player(sending(signed)); err != nil || got != player {
			t.Errorf("the player came back as %q, %v", got, err)
		}
	})
}
