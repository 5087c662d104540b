package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const (
	// sendPace is the least time between two sendings. Topics gather meanwhile.
	sendPace  = 10 * time.Millisecond
	retryPace = 500 * time.Millisecond
	// quietLimit is how long a listener hears nothing before it tests its line.
	quietLimit = 15 * time.Second
	// probeLimit is how long a listener waits for its own notification.
	probeLimit = 3 * time.Second
	// probe is the topic of that notification, which nobody watches.
	probe play.Topic = ""
)

// relay carries topics between servers, with LISTEN and NOTIFY.
type relay struct {
	config *pgx.ConnConfig
	pool   *sql.DB
	// sender opens this server's payloads, since it hears its own too.
	sender string
	// disabled is set once it is known that no notification gets through.
	disabled atomic.Bool

	mu      sync.Mutex
	unsent  map[play.Topic]bool
	pending chan struct{}
}

func newRelay(config *pgx.ConnConfig, pool *sql.DB) *relay {
	return &relay{config: config, pool: pool, sender: game.Token(), unsent: map[play.Topic]bool{}, pending: make(chan struct{}, 1)}
}

// Publish implements [play.Publisher].
func (db *DB) Publish(topics ...play.Topic) {
	if db.relay != nil && !db.relay.disabled.Load() {
		db.relay.queue(topics)
	}
}

func (r *relay) queue(topics []play.Topic) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, topic := range topics {
		if topic != "" {
			r.unsent[topic] = true
		}
	}
	select {
	case r.pending <- struct{}{}:
	default: // the sender has been told
	}
}

func (r *relay) take() []play.Topic {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer clear(r.unsent)
	return slices.Collect(maps.Keys(r.unsent))
}

func (r *relay) keepSending(ctx context.Context) {
	for {
		select {
		case <-r.pending:
		case <-ctx.Done():
			_ = r.send(ctx, r.take()) // failing that, a stream's heartbeat brings the change
			return
		}
		pace := sendPace
		if topics := r.take(); r.send(ctx, topics) != nil {
			r.queue(topics) // the listener logs an outage
			pace = retryPace
		}
		pause(ctx, pace)
	}
}

func (r *relay) send(ctx context.Context, topics []play.Topic) error {
	if len(topics) == 0 {
		return nil
	}
	ctx, cancel := postgres.bound(ctx)
	defer cancel()
	_, err := r.pool.ExecContext(ctx, `SELECT pg_notify('menagerie', $1 || ' ' || topic) FROM unnest($2::text[]) AS topic`, r.sender, topics)
	return err
}

func (r *relay) keepListening(ctx context.Context, notifier *play.Notifier, log *slog.Logger) {
	for lost := false; ctx.Err() == nil; pause(ctx, retryPace) {
		conn, err := r.subscribe(ctx)
		if errors.Is(err, errNoNotifications) && ctx.Err() == nil {
			r.disabled.Store(true)
			log.Warn("the database passes on no notifications, as behind a pooler in transaction mode: " +
				"with several servers, a page learns of a change on another one within five seconds and not at once")
			return
		}
		if err == nil {
			if lost {
				log.Info("listening to the other servers again")
			}
			lost = false
			notifier.WakeAll() // PostgreSQL keeps nothing for a listener that was away
			err = errors.Join(r.listen(ctx, conn, notifier), conn.Close(ctx))
		}
		if !lost && ctx.Err() == nil {
			log.Warn("cannot listen to the other servers, and will keep trying", "error", err)
		}
		lost = true
	}
}

var errNoNotifications = errors.New("a notification was sent and never came")

// subscribe listens, and proves that with a notification of its own. A pooler in
// transaction mode accepts LISTEN, and then gives the connection to someone else.
func (r *relay) subscribe(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, r.config)
	if err != nil {
		return nil, err
	}
	if _, err = conn.Exec(ctx, `LISTEN menagerie`); err == nil {
		err = r.send(ctx, []play.Topic{probe})
	}
	if err == nil {
		err = r.awaitProbe(ctx, conn)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// awaitProbe passes over what others have sent, some of which can slip through a
// pooler together with the answer to LISTEN.
func (r *relay) awaitProbe(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), probeLimit)
	defer cancel()
	heard, err := conn.WaitForNotification(ctx)
	for err == nil && heard.Payload != r.sender+" "+string(probe) {
		heard, err = conn.WaitForNotification(ctx)
	}
	if err != nil && testLine(context.WithoutCancel(ctx), conn) == nil {
		return errNoNotifications
	}
	return err
}

// listen passes on what the others say, until the line fails or ctx ends.
func (r *relay) listen(ctx context.Context, conn *pgx.Conn, notifier *play.Notifier) (err error) {
	for err == nil {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		heard, failed := conn.WaitForNotification(quiet)
		cancel()
		if failed != nil {
			err = testLine(ctx, conn)
		} else if sender, topic, _ := strings.Cut(heard.Payload, " "); sender != r.sender {
			notifier.Wake(play.Topic(topic))
		}
	}
	return err
}

// testLine tells a connection that is quiet from one that is dead.
func testLine(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return conn.Ping(ctx)
}

// pause waits for a time, or until ctx ends.
func pause(ctx context.Context, length time.Duration) {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}
