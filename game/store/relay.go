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
)

// relay carries topics between servers, with LISTEN and NOTIFY.
type relay struct {
	config *pgx.ConnConfig
	pool   *sql.DB
	// sender opens this server's payloads, since it hears its own too.
	sender string

	mu      sync.Mutex
	unsent  map[play.Topic]bool
	pending chan struct{}
}

func newRelay(config *pgx.ConnConfig, pool *sql.DB) *relay {
	return &relay{config: config, pool: pool, sender: game.Token(), unsent: map[play.Topic]bool{}, pending: make(chan struct{}, 1)}
}

// Relay keeps a hall in touch with the other servers until ctx ends. For SQLite
// it returns at once.
func (db *DB) Relay(ctx context.Context, hall *play.Hall, log *slog.Logger) {
	if db.relay == nil {
		return
	}
	var both sync.WaitGroup
	both.Go(func() { db.relay.keepSending(ctx) })
	both.Go(func() { db.relay.keepListening(ctx, hall, log) })
	both.Wait()
}

// Publish implements [play.Store].
func (db *DB) Publish(topics ...play.Topic) {
	if db.relay != nil {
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

func (r *relay) keepListening(ctx context.Context, hall *play.Hall, log *slog.Logger) {
	for lost := false; ctx.Err() == nil; pause(ctx, retryPace) {
		conn, err := r.subscribe(ctx)
		if err == nil {
			if lost {
				log.Info("listening to the other servers again")
			}
			lost = false
			hall.WakeAll() // PostgreSQL keeps nothing for a listener that was away
			err = errors.Join(r.listen(ctx, conn, hall), conn.Close(ctx))
		}
		if !lost && ctx.Err() == nil {
			log.Warn("cannot listen to the other servers, and will keep trying", "error", err)
		}
		lost = true
	}
}

func (r *relay) subscribe(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, postgres.patience)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, r.config)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, `LISTEN menagerie`); err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// listen passes on what the others say, until the line fails or ctx ends.
func (r *relay) listen(ctx context.Context, conn *pgx.Conn, hall *play.Hall) (err error) {
	for err == nil {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		heard, failed := conn.WaitForNotification(quiet)
		cancel()
		if failed != nil {
			err = testLine(ctx, conn)
		} else if sender, topic, _ := strings.Cut(heard.Payload, " "); sender != r.sender {
			hall.Wake(play.Topic(topic))
		}
	}
	return err
}

// testLine tells a connection that is quiet from one that is dead.
func testLine(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, postgres.patience)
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
