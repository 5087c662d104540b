// Package lan opens a running server to the other devices on its network.
package lan

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
)

// ErrCannotListen means that the system would not open the port on that address.
const ErrCannotListen game.Code = "cannot_listen"

// Gate is a second door to the server, on the same port as the first.
type Gate struct {
	bound     netip.AddrPort
	addresses func() []netip.Addr
	newServer func() *http.Server

	mu       sync.Mutex
	chosen   netip.Addr
	opened   time.Time
	server   *http.Server
	listener net.Listener
}

// NewGate returns a closed gate for a server that listens at bound. addresses
// lists where it may open, and newServer serves it.
func NewGate(bound netip.AddrPort, addresses func() []netip.Addr, newServer func() *http.Server) *Gate {
	return &Gate{bound: bound, addresses: addresses, newServer: newServer}
}

// Addresses returns this computer's IPv4 addresses on its networks.
func Addresses() (found []netip.Addr) {
	candidates, _ := net.InterfaceAddrs() // without them there is simply no network
	for _, candidate := range candidates {
		if network, _ := netip.ParsePrefix(candidate.String()); network.Addr().Is4() && network.Addr().IsGlobalUnicast() {
			found = append(found, network.Addr())
		}
	}
	return found
}

// State is how a gate stands.
type State struct {
	// Choices are the addresses at which it can open.
	Choices []netip.Addr
	// URL is where other devices reach the server, or "" if they cannot.
	URL    string
	Opened time.Time
	// Fixed says that -addr has opened the server, which therefore cannot be closed here.
	Fixed bool
}

// State returns how the gate stands. A nil Gate is closed and has no choices.
func (g *Gate) State() State {
	if g == nil {
		return State{}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	state, at := State{Choices: g.addresses(), Opened: g.opened, Fixed: !g.bound.Addr().IsLoopback()}, g.chosen
	if state.Fixed && !slices.Contains(state.Choices, at) && len(state.Choices) > 0 {
		at = state.Choices[0]
	}
	if slices.Contains(state.Choices, at) { // the laptop may have changed networks
		state.URL = "http://" + netip.AddrPortFrom(at, g.bound.Port()).String()
	}
	return state
}

// Open lets other devices in at one of the choices, and no longer at any other.
func (g *Gate) Open(ctx context.Context, typed string) error {
	at, _ := netip.ParseAddr(typed)
	if err := game.OneOf("address", at, g.State().Choices...); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shut()
	if g.bound.Addr().IsLoopback() {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", netip.AddrPortFrom(at, g.bound.Port()).String())
		if err != nil {
			return ErrCannotListen
		}
		server := g.newServer()
		g.server, g.listener = server, listener
		go func() { _ = server.Serve(listener) }() // it ends when the gate shuts
	}
	g.chosen, g.opened = at, time.Now()
	return nil
}

// Close shuts the gate, and cuts the connections that came through it.
func (g *Gate) Close() {
	if g != nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.shut()
	}
}

func (g *Gate) shut() {
	if g.server != nil {
		// The listener too, in case Serve has not taken it over yet.
		_, _ = g.server.Close(), g.listener.Close()
	}
	g.server, g.chosen = nil, netip.Addr{}
}
