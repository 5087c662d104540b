package storetest

import (
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
)

// Cable is a way to a PostgreSQL database that a test can unplug.
type Cable struct {
	// URL reaches the database through the cable.
	URL string

	mu        sync.Mutex
	unplugged bool
	conns     []net.Conn
}

// NewCable returns a cable to the database, plugged in.
func NewCable(t testing.TB, source string) *Cable {
	t.Helper()
	address, _ := url.Parse(source) // it comes from [Postgres]
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	database := address.Host
	address.Host = listener.Addr().String()
	c := &Cable{URL: address.String()}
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
	pass := func(to, from net.Conn) {
		_, _ = io.Copy(to, from) // however it ends, the other side must learn of it
		_ = to.Close()
	}
	go pass(near, far)
	go pass(far, near)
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
