package flight

import (
	"context"
	"errors"
	"time"

	"github.com/coder/websocket"

	"github.com/menagerie-arcade/menagerie/game/space"
)

const (
	// patience is how long a peer may leave a frame unread or a ping unanswered.
	patience  = 5 * time.Second
	pingEvery = 20 * time.Second
)

var errPeerGone = errors.New("the peer has left or stalled")

func (s *session) sendFrame(ctx context.Context, events []space.Event) error {
	s.frame = appendFrame(s.frame[:0], s.flight, events, s.kinds)
	return s.send(ctx, func(ctx context.Context) error { return s.conn.Write(ctx, websocket.MessageBinary, s.frame) })
}

// send queues nothing: a peer that does not read stops only its own flight,
// and is dropped when patience runs out.
func (s *session) send(ctx context.Context, write func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if write(ctx) != nil {
		return errPeerGone
	}
	return nil
}

// listen reads one command at a time, so those sent too fast wait in the
// network's buffers and not in ours. The library itself closes the socket, with
// a reason, on a message that is too large.
func (s *session) listen(ctx context.Context) (<-chan command, <-chan error) {
	commands, failed := make(chan command), make(chan error, 1)
	s.conn.SetReadLimit(longestCommand)
	go func() {
		for {
			kind, data, err := s.conn.Read(ctx)
			if err != nil {
				failed <- errPeerGone
				return
			}
			c, err := parseCommand(data)
			if err != nil || kind != websocket.MessageBinary {
				failed <- errMalformed
				return
			}
			select {
			case commands <- c:
			case <-ctx.Done():
				return
			}
		}
	}()
	return commands, failed
}

// keepAlive keeps proxies from closing a paused flight, and drops a dead peer.
func (s *session) keepAlive(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingEvery):
		}
		if s.send(ctx, s.conn.Ping) != nil {
			_ = s.conn.CloseNow() // which makes listen fail
			return
		}
	}
}
