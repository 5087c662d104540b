package play

import (
	"sync"

	"github.com/menagerie-arcade/menagerie/game"
)

// Topic names something that can change.
type Topic string

// RunTopic is the topic of a run, and of all the runs of its park.
func RunTopic(id game.RunID) Topic { return Topic(parkOf(id)) }

// watchers tells listeners that something has changed, and never what: they
// read it again. A listener that is slow holds nobody up and gathers no backlog.
type watchers struct {
	mu      sync.Mutex
	byTopic map[Topic]map[chan struct{}]bool
}

// Watch returns a channel that gets a signal after any change to the topic. The
// caller must call stop when done.
func (h *Hall) Watch(topic Topic) (changed <-chan struct{}, stop func()) {
	w, signal := &h.watchers, make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.byTopic[topic] == nil {
		w.byTopic[topic] = map[chan struct{}]bool{}
	}
	w.byTopic[topic][signal] = true
	return signal, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.byTopic[topic], signal); len(w.byTopic[topic]) == 0 {
			delete(w.byTopic, topic)
		}
	}
}

// Notify signals to those who watch the topics, on every server.
func (h *Hall) Notify(topics ...Topic) {
	h.Wake(topics...)
	h.store.Publish(topics...)
}

// Wake signals to those who watch the topics on this server.
func (h *Hall) Wake(topics ...Topic) {
	h.watchers.mu.Lock()
	defer h.watchers.mu.Unlock()
	for _, topic := range topics {
		h.watchers.wake(topic)
	}
}

// WakeAll signals to every watcher on this server, for when it may have missed
// the news from the others.
func (h *Hall) WakeAll() {
	h.watchers.mu.Lock()
	defer h.watchers.mu.Unlock()
	for topic := range h.watchers.byTopic {
		h.watchers.wake(topic)
	}
}

func (w *watchers) wake(topic Topic) {
	for signal := range w.byTopic[topic] {
		select {
		case signal <- struct{}{}:
		default: // it has yet to act on the last one
		}
	}
}
