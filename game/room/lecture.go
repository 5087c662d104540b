package room

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// LectureStore keeps a lecture's slide and the class's predictions, on the same
// terms as a [Store].
type LectureStore interface {
	// TurnTo returns [play.ErrStale] unless a lecture is going on.
	TurnTo(ctx context.Context, code Code, slide int) error
	// Predict replaces the player's earlier prediction. It returns
	// [play.ErrStale] unless the room is still at that lecture and slide.
	Predict(ctx context.Context, at Room, player game.PlayerID, choice string) error
	// Predictions returns each member's choice on a slide.
	Predictions(ctx context.Context, code Code, slide int) (map[game.PlayerID]string, error)
	// PredictionOf returns [play.ErrNotFound] if the player has made none.
	PredictionOf(ctx context.Context, code Code, slide int, player game.PlayerID) (string, error)
}

// StartLecture presents the named game's lesson, from its first slide.
func (h Host) StartLecture(ctx context.Context, lesson string) error {
	return h.Announce(h.rooms.store.Begin(ctx, h.Code, Activity{Lecture: lesson}))
}

// TurnTo shows another slide of the lecture.
func (h Host) TurnTo(ctx context.Context, slide int) error {
	return h.Announce(h.rooms.store.TurnTo(ctx, h.Code, slide))
}

// Predictions counts the predictions on a slide, by choice.
func (h Host) Predictions(ctx context.Context, slide int) (map[string]int, error) {
	return count(h.rooms.store.Predictions(ctx, h.Code, slide))
}

// Predict stores the student's answer to the slide on show.
func (s Student) Predict(ctx context.Context, choice string) error {
	defer s.rooms.hall.Notify(s.HostTopic())
	return s.rooms.store.Predict(ctx, s.Room, s.Member.Player, choice)
}

// Prediction returns the student's own prediction on a slide, or "".
func (s Student) Prediction(ctx context.Context, slide int) (string, error) {
	return play.Optional(s.rooms.store.PredictionOf(ctx, s.Code, slide, s.Member.Player))
}
