package storetest

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"testing"
	"time"
)

// Cable is a way to a PostgreSQL database that a test can unplug.
type Cable struct {
	// URL reaches the database through the cable.
	URL string

	// delay is how long the bytes take, each way.
	delay     time.Duration
	mu        sync.Mutex
	unplugged bool
	conns     []net.Conn
}

// NewCable returns a cable to the database, plugged in.
func NewCable(t testing.TB, source string) *Cable {
	t.Helper()
	return NewLongCable(t, source, 0)
}

// NewLongCable returns a cable through which a round trip takes so long.
func NewLongCable(t testing.TB, source string, roundTrip time.Duration) *Cable {
	t.Helper()
	address, _ := url.Parse(source) // it comes from [Postgres]
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	database := address.Host
	address.Host = listener.Addr().String()
	c := &Cable{URL: address.String(), delay: roundTrip / 2}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := new(net.Dialer).DialContext(t.Context(), "tcp", database)
			if err != nil {
				_ = near.Close()
				continue
			}
			c.join(near, far)
		}
	}()
	return c
}

func (c *Cable) join(near, far net.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.unplugged {
		_, _ = near.Close(), far.Close()
		return
	}
	c.conns = append(c.conns, near, far)
	go c.pass(near, far)
	go c.pass(far, near)
}

// pass carries bytes one way. Any number can be on their way at once.
func (c *Cable) pass(to, from net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	onTheWay := make(chan packet, 1024)
	defer close(onTheWay)
	go func() {
		defer to.Close() // however it ends, the other side must learn of it
		for p := range onTheWay {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // a side that has gone shows when it is read
		}
	}()
	buffer := make([]byte, 32<<10)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		onTheWay <- packet{bytes.Clone(buffer[:n]), time.Now().Add(c.delay)}
	}
}

// Unplug breaks every connection, and any new one.
func (c *Cable) Unplug() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		_ = conn.Close()
	}
	c.unplugged, c.conns = true, nil
}

// Plug lets new connections through again.
func (c *Cable) Plug() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unplugged = false
}
