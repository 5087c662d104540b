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
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/pkg/browser"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/game/store"
	"github.com/menagerie-arcade/menagerie/handlers"
	"github.com/menagerie-arcade/menagerie/handlers/check"
	"github.com/menagerie-arcade/menagerie/handlers/desktop"
	"github.com/menagerie-arcade/menagerie/handlers/garbage"
	"github.com/menagerie-arcade/menagerie/handlers/lan"
	"github.com/menagerie-arcade/menagerie/handlers/metrics"
	"github.com/menagerie-arcade/menagerie/handlers/operator"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	if os.Getenv("GOGC") == "" {
		go garbage.Pace(ctx)
	}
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

// run does what the command line asks for.
func run(ctx context.Context, args []string, sys system) error {
	if len(args) > 0 && args[0] == "check" {
		return check.Command(ctx, args[1:], sys.stdout)
	}
	opts, err := parseOptions(args, sys.getenv, sys.stdout)
	switch {
	case err != nil:
		return err
	case opts.version:
		fmt.Fprintln(sys.stdout, "menagerie", version(), runtime.Version())
		return nil
	case len(opts.words) == 0:
		return start(ctx, opts, sys)
	}
	name := opts.words[0]
	command, known := operator.Commands[name]
	switch {
	case !known:
		return fmt.Errorf("unknown command %q; see -help", name)
	case len(opts.words) != 2:
		return fmt.Errorf("%s takes one %s, in quotes if it has spaces; see -help", name, command.Argument)
	}
	return command.Run(ctx, opts.db, opts.words[1], sys.stdout)
}

// version returns the tag or the commit that Go has noted in the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}

// start serves until ctx ends.
func start(ctx context.Context, opts options, sys system) (err error) {
	browse := sys.openBrowser != nil && !opts.noBrowser
	listener, err := listen(ctx, "-addr", opts.addr)
	if address := "http://" + opts.addr; err != nil && browse && desktop.Running(ctx, address) {
		fmt.Fprintln(sys.stdout, "Menagerie is already running. Opening", address)
		return sys.openBrowser(address)
	} else if err != nil {
		return err
	}
	defer listener.Close()
	db, err := openDatabase(ctx, opts.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	log := slog.New(slog.NewTextHandler(sys.stderr, nil))
	if opts.logJSON {
		log = slog.New(slog.NewJSONHandler(sys.stderr, nil))
	}
	bound := netip.MustParseAddrPort(listener.Addr().String())
	config, err := wire(ctx, db, opts, log)
	if err != nil {
		return err
	}
	var app *handlers.Server
	config.Gate = lan.NewGate(bound, lan.Addresses, func() *http.Server { return httpServer(app, log) }, db)
	figures := metrics.New()
	if opts.metricsAddr != "" {
		config.Observe = figures.Observe
	}
	if app, err = handlers.New(config); err != nil {
		return err
	}
	if opts.metricsAddr != "" {
		measure(figures, app, config.Hall, db)
		stop, err := serveMetrics(ctx, opts.metricsAddr, figures, log)
		if err != nil {
			return err
		}
		defer stop()
	}
	defer startChores(ctx, db, config.Hall, opts.retention, log)()

	announce(sys.stdout, bound, opts)
	if opts.baseURL == nil && config.Gate.Resume(ctx) {
		fmt.Fprintln(sys.stdout, "As before the restart, phones on this network can open", config.Gate.State().URL)
	}
	if browse {
		go func() { _ = sys.openBrowser("http://" + bound.String()) }() // failing that, the address is printed
	}
	log.Info("serving", "version", version(), "addr", bound, "db", store.Describe(opts.db))
	return serve(ctx, listener, app, log)
}

// openDatabase opens it, or says what to do about it.
func openDatabase(ctx context.Context, source string) (*store.DB, error) {
	db, err := store.Open(ctx, source)
	advice := "Choose a file that you may write, such as: -db menagerie.db"
	switch {
	case err == nil:
		return db, nil
	case errors.Is(err, store.ErrNewer):
		advice = "Nothing was changed. Run that version, or restore a backup from before the upgrade."
	case store.IsPostgres(source):
		advice = "Check that PostgreSQL is running, and that the user in -db owns the database."
	}
	return nil, fmt.Errorf("cannot open the database %s: %w\n%s", store.Describe(source), err, advice)
}

// wire puts the app together.
func wire(ctx context.Context, db *store.DB, opts options, log *slog.Logger) (handlers.Config, error) {
	key, err := db.Secret(ctx, "cookie")
	if err != nil {
		return handlers.Config{}, fmt.Errorf("cannot keep the cookie key in %s: %w", store.Describe(opts.db), err)
	}
	hall := play.NewHall(db)
	return handlers.Config{
		Hall: hall, Rooms: room.New(db, hall),
		Games: []handlers.Game{
			handlers.Capture(hall),
			handlers.Forest(hall),
			handlers.Dino(hall, db),
			handlers.Space(hall),
		},
		CookieKey: key, BaseURL: opts.baseURL, TrustedProxies: opts.proxies, Ping: db.Ping, Log: log,
		HideSolutions: opts.hideSolutions,
	}, nil
}

// measure adds the app's own numbers to the metrics.
func measure(m *metrics.Metrics, app *handlers.Server, hall *play.Hall, db *store.DB) {
	m.Figure("streams", app.Streams)
	m.Figure("flights", app.Flights)
	m.Figure("cache_bytes", hall.Cached)
	m.Figure("commits_total", db.Commits)
	m.Figure("writes_total", db.Writes)
}

func serveMetrics(ctx context.Context, addr string, m *metrics.Metrics, log *slog.Logger) (stop func(), _ error) {
	listener, err := listen(ctx, "-metrics-addr", addr)
	if err != nil {
		return nil, err
	}
	server := httpServer(m.Handler(), log)
	go func() { _ = server.Serve(listener) }() // it ends with stop
	log.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return func() { _ = server.Close() }, nil
}

// startChores starts what goes on beside the requests. It outlasts ctx, so that
// the other servers still hear of this one's last moves.
func startChores(ctx context.Context, db *store.DB, hall *play.Hall, retention time.Duration, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var chores sync.WaitGroup
	chores.Go(func() { db.Relay(ctx, hall, log) })
	if retention > 0 {
		chores.Go(func() { db.Retain(ctx, retention, log) })
	}
	return func() {
		cancel()
		chores.Wait()
	}
}

type options struct {
	addr, db, metricsAddr string
	baseURL               *url.URL
	proxies               []netip.Prefix
	// retention is 0 to keep everything.
	retention                                  time.Duration
	noBrowser, hideSolutions, logJSON, version bool
	// words are a command and its argument, or none to serve.
	words []string
}

const usage = `Usage:
  menagerie [flags]                    serve the games
  menagerie backup [flags] FILE        copy the database, even while it is being served
  menagerie restore [flags] FILE       copy a backup into a new database
  menagerie remove-name [flags] NAME   take a nickname off every board
  menagerie check URL                  test your own dinosaur server

Flags:
`

// parseOptions reads each option from its flag, or else from MENAGERIE_<NAME>,
// or else from the variable that hosting platforms set.
func parseOptions(args []string, getenv func(string) string, help io.Writer) (opts options, err error) {
	flags := flag.NewFlagSet("menagerie", flag.ContinueOnError)
	variable := func(name string) string { return "MENAGERIE_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")) }
	option := func(name, usual, meaning string) *string {
		return flags.String(name, cmp.Or(getenv(variable(name)), usual), meaning+" ("+variable(name)+")")
	}
	toggle := func(on *bool, name, meaning string) {
		usual, _ := strconv.ParseBool(getenv(variable(name)))
		flags.BoolVar(on, name, usual, meaning+" ("+variable(name)+")")
	}
	usualAddr := "127.0.0.1:8080"
	if port := getenv("PORT"); port != "" {
		usualAddr = ":" + port
	}
	addr := option("addr", usualAddr, "`address` to listen on; :8080 opens it to the network")
	db := option("db", cmp.Or(getenv("DATABASE_URL"), usualDatabase()), "SQLite `file` or postgres:// URL that keeps the runs")
	flags.Lookup("db").DefValue = store.Describe(*db) // the help must not show a password
	baseURL := option("base-url", "", "public `URL` of the site, which may have a path")
	proxies := option("trusted-proxies", "", "comma-separated `networks` whose forwarding headers count")
	metricsAddr := option("metrics-addr", "", "private `address` for Prometheus, such as 127.0.0.1:9090")
	retention := option("retention", "", "delete what has not been used for so many `days`, such as 365d")
	flags.BoolVar(&opts.version, "version", false, "print the version")
	toggle(&opts.logJSON, "log-json", "write the log as JSON")
	toggle(&opts.noBrowser, "no-browser", "do not open the browser at start")
	toggle(&opts.hideSolutions, "hide-solutions", "show source code and answers only on the projector of a room made at this computer")

	flags.SetOutput(io.Discard)
	if opts.words, err = parseAround(flags, args); errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
		return opts, err
	} else if err != nil {
		return opts, fmt.Errorf("%w; see -help", err)
	}
	opts.addr, opts.metricsAddr = *addr, *metricsAddr
	if opts.retention, err = parseRetention(*retention); err != nil {
		return opts, err
	}
	if opts.db, err = parseDatabase(*db); err != nil {
		return opts, err
	}
	if opts.baseURL, err = parseBaseURL(*baseURL); err != nil {
		return opts, err
	}
	opts.proxies, err = parseNetworks(*proxies)
	return opts, err
}

// parseAround reads flags wherever they stand, and returns the other words.
func parseAround(flags *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return words, err
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

func parseRetention(value string) (time.Duration, error) {
	const century = 36_500
	days, err := strconv.Atoi(strings.TrimSuffix(cmp.Or(value, "0"), "d"))
	if err != nil || days < 0 || days > century {
		return 0, fmt.Errorf("-retention %q must be a number of days up to %d, such as 365d, or 0 to keep everything", value, century)
	}
	return time.Duration(days) * 24 * time.Hour, nil
}

func usualDatabase() string {
	if dir, err := os.UserConfigDir(); err == nil {
		return filepath.Join(dir, "menagerie", "menagerie.db")
	}
	return "menagerie.db"
}

func parseDatabase(value string) (string, error) {
	if store.IsPostgres(value) {
		return value, nil
	}
	if scheme, _, isURL := strings.Cut(value, "://"); isURL {
		return "", fmt.Errorf("the database (-db, or DATABASE_URL) must be a SQLite file or a postgres:// URL, not a %s:// URL", scheme)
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
func listen(ctx context.Context, flag, addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		host, digits, _ := net.SplitHostPort(addr)
		port, _ := strconv.Atoi(digits)
		return nil, fmt.Errorf("port %d is already in use, perhaps by another Menagerie.\n"+
			"Stop that program, or choose another port: %s %s", port, flag, net.JoinHostPort(host, strconv.Itoa(port+1)))
	}
	return nil, fmt.Errorf("cannot listen on %q: %w\nGive a host and a port, such as: %s 127.0.0.1:8080", addr, err, flag)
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
	fmt.Fprintf(out, "Runs are kept in %s\nPress Ctrl-C to stop.\n", store.Describe(opts.db))
}

func httpServer(app http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           app,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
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
	log.Info("stopping")
	// Browsers hold spare connections open, which Shutdown would wait for.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
