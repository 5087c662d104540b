// Menagerie serves small games from programming courses to a browser.
//
// Run it with -help for its flags.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/game/store"
	"github.com/menagerie-arcade/menagerie/handlers"
	"github.com/menagerie-arcade/menagerie/handlers/check"
	"github.com/menagerie-arcade/menagerie/handlers/desktop"
	"github.com/menagerie-arcade/menagerie/handlers/lan"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	sys := system{getenv: os.Getenv, stdout: os.Stdout, stderr: os.Stderr}
	if desktop.Launched(runtime.GOOS, os.Args[1:], os.Getenv) {
		sys.openBrowser = browser.OpenURL
	}
	if err := run(ctx, os.Args[1:], sys); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "menagerie:", err)
		if sys.openBrowser != nil {
			stop()
			desktop.Linger(os.Stdin, os.Stderr)
		}
		os.Exit(1)
	}
}

// system is what surrounds the program.
type system struct {
	getenv         func(string) string
	stdout, stderr io.Writer
	// openBrowser is nil unless the program was started at a desktop.
	openBrowser func(address string) error
}

// run serves until ctx ends, unless args name a command.
func run(ctx context.Context, args []string, sys system) (err error) {
	if len(args) > 0 && args[0] == "check" {
		return check.Command(ctx, args[1:], sys.stdout)
	}
	opts, err := parseOptions(args, sys.getenv, sys.stdout)
	if err != nil {
		return err
	}
	browse := sys.openBrowser != nil && !opts.noBrowser
	listener, err := listen(ctx, opts.addr)
	if address := "http://" + opts.addr; err != nil && browse && desktop.Running(ctx, address) {
		fmt.Fprintln(sys.stdout, "Menagerie is already running. Opening", address)
		return sys.openBrowser(address)
	} else if err != nil {
		return err
	}
	defer listener.Close()
	db, err := store.Open(ctx, opts.db)
	if err != nil {
		return fmt.Errorf("cannot open the database %s: %w\nChoose a file that you may write, such as: -db menagerie.db", opts.db, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	log := slog.New(slog.NewTextHandler(sys.stderr, nil))
	bound := netip.MustParseAddrPort(listener.Addr().String())
	var app *handlers.Server
	gate := lan.NewGate(bound, lan.Addresses, func() *http.Server { return httpServer(app, log) }, db)
	if app, err = wire(ctx, db, gate, opts, log); err != nil {
		return err
	}
	announce(sys.stdout, bound, opts)
	if opts.baseURL == nil && gate.Resume(ctx) {
		fmt.Fprintln(sys.stdout, "As before the restart, phones on this network can open", gate.State().URL)
	}
	if browse {
		go func() { _ = sys.openBrowser("http://" + bound.String()) }() // failing that, the address is printed
	}
	return serve(ctx, listener, app, log)
}

// wire puts the app together.
func wire(ctx context.Context, db *store.DB, gate *lan.Gate, opts options, log *slog.Logger) (*handlers.Server, error) {
	key, err := db.Secret(ctx, "cookie")
	if err != nil {
		return nil, fmt.Errorf("cannot keep the cookie key in %s: %w", opts.db, err)
	}
	hall := play.NewHall(db)
	return handlers.New(handlers.Config{
		Hall: hall, Rooms: room.New(db, hall), Gate: gate,
		Games: []handlers.Game{
			handlers.Capture(hall),
			handlers.Forest(hall),
			handlers.Dino(hall, db),
			handlers.Space(hall),
		},
		CookieKey: key, BaseURL: opts.baseURL, TrustedProxies: opts.proxies, Ping: db.Ping, Log: log,
		HideSolutions: opts.hideSolutions,
	})
}

type options struct {
	addr, db                 string
	baseURL                  *url.URL
	proxies                  []netip.Prefix
	noBrowser, hideSolutions bool
}

// parseOptions reads each option from its flag, or else from MENAGERIE_<NAME>,
// or else from the variable that hosting platforms set.
func parseOptions(args []string, getenv func(string) string, help io.Writer) (opts options, err error) {
	flags := flag.NewFlagSet("menagerie", flag.ContinueOnError)
	variable := func(name string) string { return "MENAGERIE_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")) }
	option := func(name, usual, usage string) *string {
		return flags.String(name, cmp.Or(getenv(variable(name)), usual), usage+" ("+variable(name)+")")
	}
	toggle := func(on *bool, name, usage string) {
		usual, _ := strconv.ParseBool(getenv(variable(name)))
		flags.BoolVar(on, name, usual, usage+" ("+variable(name)+")")
	}
	usualAddr := "127.0.0.1:8080"
	if port := getenv("PORT"); port != "" {
		usualAddr = ":" + port
	}
	addr := option("addr", usualAddr, "`address` to listen on; :8080 opens it to the network")
	db := option("db", cmp.Or(getenv("DATABASE_URL"), usualDatabase()), "SQLite `file` that keeps the runs")
	baseURL := option("base-url", "", "public `URL` of the site, which may have a path")
	proxies := option("trusted-proxies", "", "comma-separated `networks` whose forwarding headers count")
	toggle(&opts.noBrowser, "no-browser", "do not open the browser at start")
	toggle(&opts.hideSolutions, "hide-solutions", "show source code and answers only on the projector of a room made at this computer")

	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, "Usage:\n  menagerie [flags]     serve the games\n  menagerie check URL   test your own dinosaur server\n\nFlags:\n")
		flags.SetOutput(help)
		flags.PrintDefaults()
		return opts, err
	} else if err != nil {
		return opts, fmt.Errorf("%w; see -help", err)
	}
	if flags.NArg() > 0 {
		return opts, fmt.Errorf("unknown command %q; see -help", flags.Arg(0))
	}
	opts.addr = *addr
	if opts.db, err = parseDatabase(*db); err != nil {
		return opts, err
	}
	if opts.baseURL, err = parseBaseURL(*baseURL); err != nil {
		return opts, err
	}
	opts.proxies, err = parseNetworks(*proxies)
	return opts, err
}

func usualDatabase() string {
	if dir, err := os.UserConfigDir(); err == nil {
		return filepath.Join(dir, "menagerie", "menagerie.db")
	}
	return "menagerie.db"
}

func parseDatabase(value string) (string, error) {
	if scheme, _, isURL := strings.Cut(value, "://"); isURL {
		return "", fmt.Errorf("the database (-db, or DATABASE_URL) must be a SQLite file, not a %s:// URL", scheme)
	}
	return filepath.Abs(value)
}

func parseBaseURL(value string) (*url.URL, error) {
	base, err := url.Parse(value)
	switch {
	case value == "":
		return nil, nil
	case err != nil, base.Scheme != "http" && base.Scheme != "https", base.Hostname() == "",
		base.User != nil, base.RawQuery != "", base.Fragment != "":
		return nil, fmt.Errorf("-base-url %q must look like https://example.org or https://example.org/games", value)
	}
	return base, nil
}

func parseNetworks(value string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for field := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
		network, err := netip.ParsePrefix(field)
		if address, addrErr := netip.ParseAddr(field); addrErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("-trusted-proxies: %q must look like 127.0.0.1 or 10.0.0.0/8", field)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// listen opens the port, or says what to do about it.
func listen(ctx context.Context, addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		host, digits, _ := net.SplitHostPort(addr)
		port, _ := strconv.Atoi(digits)
		return nil, fmt.Errorf("port %d is already in use, perhaps by another Menagerie.\n"+
			"Stop that program, or choose another port: -addr %s", port, net.JoinHostPort(host, strconv.Itoa(port+1)))
	}
	return nil, fmt.Errorf("cannot listen on %q: %w\nGive a host and a port, such as: -addr 127.0.0.1:8080", addr, err)
}

// announce prints the addresses to open.
func announce(out io.Writer, bound netip.AddrPort, opts options) {
	at := func(address netip.Addr) string { return "http://" + netip.AddrPortFrom(address, bound.Port()).String() }
	switch {
	case opts.baseURL != nil:
		fmt.Fprintf(out, "Menagerie is running. Open %s (listening on %s)\n", opts.baseURL, bound)
	case bound.Addr().IsUnspecified():
		fmt.Fprintln(out, "Menagerie is running. Open", at(netip.MustParseAddr("127.0.0.1")))
		for _, address := range lan.Addresses() {
			fmt.Fprintln(out, "Others on this network can open", at(address))
		}
	default:
		fmt.Fprintln(out, "Menagerie is running. Open", at(bound.Addr()))
	}
	fmt.Fprintf(out, "Runs are kept in %s\nPress Ctrl-C to stop.\n", opts.db)
}

func httpServer(app http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           app,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// serve answers requests until ctx ends, and then finishes those under way.
func serve(ctx context.Context, listener net.Listener, app *handlers.Server, log *slog.Logger) error {
	server := httpServer(app, log)
	server.RegisterOnShutdown(app.Close)
	defer app.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Browsers hold spare connections open, which Shutdown would wait for.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
