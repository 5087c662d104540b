package flight

import (
	"bufio"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/space"
)

// piped hands a socket one end of a pipe, which has no buffer at all.
type piped struct {
	http.ResponseWriter
	conn net.Conn
}

func (p piped) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.conn, bufio.NewReadWriter(bufio.NewReader(p.conn), bufio.NewWriter(p.conn)), nil
}

func TestAPeerThatDoesNotReadIsDroppedAndNothingIsQueuedForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, theirs := net.Pipe()
		defer theirs.Close()
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		r.Header = http.Header{
			"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
			"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
		}
		conn, err := websocket.Accept(piped{httptest.NewRecorder(), ours}, r, nil)
		if err != nil {
			t.Fatal(err)
		}
		f, _ := space.New(space.Version, space.Default(space.Normal), dice.Seed{})
		s, began := &session{conn: conn, flight: f}, time.Now()
		if err := s.obey(t.Context(), command{}); !errors.Is(err, errPeerGone) || time.Since(began) != patience || s.unsaved.Ticks() != 1 {
			t.Errorf("after %v: %v, with %d ticks to save", time.Since(began), err, s.unsaved.Ticks())
		}
		if err := s.close(errPeerGone); err != nil {
			t.Error(err)
		}
	})
}
