package room

import (
	"context"
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/lesson"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// StartLecture presents the named game's lesson, from its first slide.
func (h Host) StartLecture(ctx context.Context, name string) error {
	if h.rooms.games.Lessons[name] == nil {
		return game.Refusal{Code: ErrNoLesson, Field: "game"}
	}
	return h.begin(ctx, Next{Lecture: name})
}

// outline returns that of the lesson that a room is at, or [play.ErrStale] if the
// lecture has ended.
func (rs *Rooms) outline(room Room) (*lesson.Outline, error) {
	if outline := rs.games.Lessons[room.Lecture]; outline != nil {
		return outline, nil
	}
	return nil, play.ErrStale
}

// TurnTo shows another slide of the lecture.
func (h Host) TurnTo(ctx context.Context, slide int) error {
	outline, err := h.rooms.outline(h.Room)
	if err != nil {
		return err
	}
	if err := game.InRange("slide", slide, 0, len(outline.Slides)-1); err != nil {
		return err
	}
	defer h.Notify()
	return h.rooms.stores.Activities.TurnTo(ctx, h.Code, h.Lecture, slide)
}

// Predictions counts the class's predictions on the question that is on show, or
// that the slide on show answers.
func (h Host) Predictions(ctx context.Context) (Tally, error) {
	outline, err := h.rooms.outline(h.Room)
	if err != nil {
		return nil, err
	}
	return h.rooms.stores.Votes.Predictions(ctx, h.Code, outline.Asked(h.Slide))
}

// Prediction is a student's answer to one slide of one game's lecture.
type Prediction struct {
	Lecture string
	Slide   int
	Choice  string
}

// Predict stores the student's answer, if it is to the question on show.
func (s Student) Predict(ctx context.Context, prediction Prediction) error {
	outline, err := s.rooms.outline(s.Room)
	if err != nil {
		return err
	}
	switch slide := outline.Slides[outline.Clamp(s.Slide)]; {
	case prediction.Lecture != s.Lecture || prediction.Slide != s.Slide || slide.Kind == lesson.Answer:
		return ErrTooLate
	case !slices.Contains(slide.Choices, prediction.Choice):
		return game.ErrUnknownChoice
	}
	defer s.rooms.play.Notifier.Notify(s.HostTopic())
	return s.rooms.stores.Votes.Predict(ctx, s.Room, s.Member.Player, prediction.Choice)
}

// OwnPrediction is [Host.Predictions] for one student. It is "" if they made none.
func (s Student) OwnPrediction(ctx context.Context) (string, error) {
	outline, err := s.rooms.outline(s.Room)
	if err != nil {
		return "", err
	}
	return play.Optional(s.rooms.stores.Votes.PredictionOf(ctx, s.Code, outline.Asked(s.Slide), s.Member.Player))
}
