package play

import (
	"sync"

	"github.com/menagerie-arcade/menagerie/game"
)

// Topic names something that can change.
type Topic string

// RunTopic is the topic of a run, which it shares with the other runs of its family.
func RunTopic(id game.RunID) Topic { return Topic(FirstID(id)) }

// Publisher tells any other servers on the same database that topics have
// changed. It does not wait for them.
type Publisher interface {
	Publish(topics ...Topic)
}

// Notifier tells watchers that something has changed, and never what: they read
// it again. A slow watcher therefore holds nobody up and gathers no backlog.
type Notifier struct {
	publisher Publisher
	mu        sync.Mutex
	watchers  map[Topic]map[chan struct{}]bool
}

func newNotifier(publisher Publisher) *Notifier {
	return &Notifier{publisher: publisher, watchers: map[Topic]map[chan struct{}]bool{}}
}

// Watch returns a channel that gets a signal after any change to the topic. The
// caller must call stop when done.
func (n *Notifier) Watch(topic Topic) (changed <-chan struct{}, stop func()) {
	signal := make(chan struct{}, 1)
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.watchers[topic] == nil {
		n.watchers[topic] = map[chan struct{}]bool{}
	}
	n.watchers[topic][signal] = true
	return signal, func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		if delete(n.watchers[topic], signal); len(n.watchers[topic]) == 0 {
			delete(n.watchers, topic)
		}
	}
}

// Notify signals to those who watch the topics, on every server.
func (n *Notifier) Notify(topics ...Topic) {
	n.Wake(topics...)
	n.publisher.Publish(topics...)
}

// Wake signals to those who watch the topics on this server.
func (n *Notifier) Wake(topics ...Topic) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, topic := range topics {
		n.wake(topic)
	}
}

// WakeAll signals to every watcher on this server, for when it may have missed
// the news from the others.
func (n *Notifier) WakeAll() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for topic := range n.watchers {
		n.wake(topic)
	}
}

func (n *Notifier) wake(topic Topic) {
	for signal := range n.watchers[topic] {
		select {
		case signal <- struct{}{}:
		default: // it has yet to act on the last one
		}
	}
}
