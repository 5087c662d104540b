// Package lan opens a running server to the other devices on its network.
package lan

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
)

// ErrCannotListen means that the system would not open the port on that address.
const ErrCannotListen game.Code = "cannot_listen"

// resumeWithin is how long after its opening a gate opens again by itself when
// the server restarts: long enough for a class, and not until the train home.
const resumeWithin = 3 * time.Hour

// noteName is where a gate keeps the address and the time of its opening.
const noteName = "gate"

// Notebook keeps short texts across a restart.
type Notebook interface {
	Note(ctx context.Context, name, value string) error
	// Recall returns "" for an unknown name.
	Recall(ctx context.Context, name string) (string, error)
}

// Gate is a second door to the server, on the same port as the first.
type Gate struct {
	bound     netip.AddrPort
	addresses func() []netip.Addr
	newServer func() *http.Server
	notes     Notebook

	mu       sync.Mutex
	chosen   netip.Addr
	opened   time.Time
	server   *http.Server
	listener net.Listener
}

// NewGate returns a closed gate for a server that listens at bound. addresses
// lists where it may open, and newServer serves it.
func NewGate(bound netip.AddrPort, addresses func() []netip.Addr, newServer func() *http.Server, notes Notebook) *Gate {
	return &Gate{bound: bound, addresses: addresses, newServer: newServer, notes: notes}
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

// Choose opens the gate at one of the choices, or closes it for "", and
// remembers that for [Gate.Resume].
func (g *Gate) Choose(ctx context.Context, address string) error {
	if address == "" {
		g.Close()
	} else if err := g.open(ctx, address); err != nil {
		return err
	}
	return g.notes.Note(ctx, noteName, address+" "+time.Now().Format(time.RFC3339))
}

// Resume opens the gate again if it was open lately, at an address that this
// computer still has. It reports whether it did.
func (g *Gate) Resume(ctx context.Context) bool {
	note, _ := g.notes.Recall(ctx, noteName) // without it, the gate stays closed
	address, stamp, _ := strings.Cut(note, " ")
	opened, _ := time.Parse(time.RFC3339, stamp)
	return time.Since(opened) < resumeWithin && g.open(ctx, address) == nil
}

// open lets other devices in at one of the choices, and no longer at any other.
func (g *Gate) open(ctx context.Context, typed string) error {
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
