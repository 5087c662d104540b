package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/lesson"
	"github.com/menagerie-arcade/menagerie/game/quiz"
)

// Phase says how far a poll has come. It is "" until the poll is asked.
type Phase string

// The phases. Students can answer only in the first, while nobody sees how the others have.
const (
	Open     Phase = "open"
	Bars     Phase = "bars"
	Answered Phase = "answer"
)

// Votes is how often a question can be put to the class: before and after a discussion.
const Votes = 2

// Poll is a question as it is asked in one lecture.
type Poll struct {
	SlideID
	// Own is nil for one of the lesson's questions.
	Own *quiz.Question
	// Vote counts from 1 to [Votes].
	Vote  int
	Phase Phase
	// Revealed says that the answer has been shown in this vote, even if the host has turned back since.
	Revealed bool
}

// CanAskAgain reports whether the poll can go to a second vote.
func (p Poll) CanAskAgain() bool { return p.Vote < Votes && p.Phase != Answered }

// Answer is one student's choice in one vote of a poll.
type Answer struct {
	Poll   string
	Seat   int
	Vote   int
	Choice string
	// Late marks one that was given while catching up.
	Late bool
}

// PollStore keeps the questions of lectures.
type PollStore interface {
	// Ask adds an open poll to a lecture, and makes it the room's aside. For the
	// lecture 0 it first adds a lecture without a game.
	Ask(ctx context.Context, code Code, poll Poll, token string) error
	EndAside(ctx context.Context, code Code) error
	// MovePoll stores a poll's vote and phase. It returns [play.ErrStale] unless the poll is on show.
	MovePoll(ctx context.Context, code Code, poll Poll) error
	// Poll returns [play.ErrNotFound] for an unknown one.
	Poll(ctx context.Context, code Code, id SlideID) (Poll, error)
	// Polls returns those of a lecture's slides in their order, and then its asides.
	Polls(ctx context.Context, code Code, lecture int) ([]Poll, error)
}

// AnswerStore keeps students' answers. A write returns [ErrNotMember] for a player who has no seat.
type AnswerStore interface {
	// Answer replaces the student's choice in the poll's vote. It returns [ErrTooLate]
	// unless that vote is open and on show, and may return [ErrSettled].
	Answer(ctx context.Context, code Code, poll Poll, player game.PlayerID, choice string) error
	// AnswerLate does nothing for a student who has answered the poll. It may return [ErrNotOpen].
	AnswerLate(ctx context.Context, code Code, poll SlideID, player game.PlayerID, choice string) error
	// AnswersTo returns those given live, by students who are still in the room.
	AnswersTo(ctx context.Context, code Code, poll SlideID) ([]Answer, error)
	// AnswersOf returns those of one seat, the first vote first.
	AnswersOf(ctx context.Context, code Code, poll SlideID, seat int) ([]Answer, error)
	AnswersIn(ctx context.Context, code Code, lecture int) ([]Answer, error)
}

// sitting is for how long questions that are asked outside a lesson share one report.
const sitting = 6 * time.Hour

// Ask puts a question to the class at once. Whatever is going on waits behind it.
func (h Host) Ask(ctx context.Context, q quiz.Question) (err error) {
	if q, err = q.Clean(); err != nil {
		return err
	}
	poll := Poll{SlideID: SlideID{Lecture: h.Slide.Lecture, ID: quiz.NewID()}, Own: &q, Phase: Open}
	if poll.Lecture == 0 {
		if poll.Lecture, err = h.thisSitting(ctx); err != nil {
			return err
		}
	}
	if err := h.rooms.play.Meter.Charge(ctx, q.Size()); err != nil {
		return err
	}
	defer h.Notify()
	return h.rooms.stores.Polls.Ask(ctx, h.Code, poll, h.token)
}

// thisSitting returns the lecture that takes a question outside a lesson, or 0 if it needs a new one.
func (h Host) thisSitting(ctx context.Context) (int, error) {
	lectures, err := h.Lectures(ctx)
	for _, lecture := range slices.Backward(lectures) {
		if lecture.Game == "" && !lecture.LeftOpen && h.rooms.play.Now().Sub(lecture.Started) < sitting {
			return lecture.Number, nil
		}
	}
	return 0, err
}

// Step is what a host can do with the poll on show.
type Step string

// The steps. The last two are for an aside; in a lesson the next slide does both.
const (
	ShowBars   Step = "bars"
	AskAgain   Step = "again"
	ShowAnswer Step = "answer"
	EndAside   Step = "end"
)

// Step moves on the poll that has an ID. It does nothing if that is no longer on
// show or has come so far already, as on a second click.
func (h Host) Step(ctx context.Context, id string, step Step) error {
	if err := game.OneOf("step", step, ShowBars, AskAgain, ShowAnswer, EndAside); err != nil {
		return err
	}
	slide, err := h.rooms.OnShow(ctx, h.Room)
	if errors.Is(err, ErrTooLate) || err == nil && slide.Poll.ID != id {
		return nil
	} else if err != nil {
		return err
	}
	defer h.Notify()
	poll := slide.Poll
	switch {
	case step == ShowBars && poll.Phase == Open:
		poll.Phase = Bars
	case step == AskAgain && poll.CanAskAgain():
		poll.Vote, poll.Phase = poll.Vote+1, Open
	case step == ShowAnswer && slide.Aside():
		poll.Phase = Answered
	case step == EndAside && slide.Aside():
		return h.rooms.stores.Polls.EndAside(ctx, h.Code)
	default:
		return nil
	}
	return h.rooms.stores.Polls.MovePoll(ctx, h.Code, poll)
}

// Tallies counts the answers to a poll, for each of its votes so far.
func (h Host) Tallies(ctx context.Context, poll Poll) ([]Tally, error) {
	if poll.ID == "" {
		return nil, nil
	}
	answers, err := h.rooms.stores.Answers.AnswersTo(ctx, h.Code, poll.SlideID)
	tallies := make([]Tally, poll.Vote)
	for i := range tallies {
		tallies[i] = Tally{}
	}
	for _, answer := range answers {
		if answer.Vote <= poll.Vote { // the host may just have asked again
			tallies[answer.Vote-1][answer.Choice]++
		}
	}
	return tallies, err
}

// Prediction is a student's answer to a question, as their page asked it.
type Prediction struct {
	// Game is the lesson's, or "" for an aside. Slide is a [lesson.Reference].
	Game, Slide string
	// Vote is 0 for whichever is open.
	Vote   int
	Choice string
}

// Predict stores the student's answer, if it is to the question on show.
func (s Student) Predict(ctx context.Context, p Prediction) error {
	slide, err := s.rooms.OnShow(ctx, s.Room)
	if err != nil {
		return err
	}
	switch {
	case p.Game != slide.Lecture.Game || lesson.Resolve(p.Game, p.Slide) != slide.ID || slide.Kind == lesson.Answer:
		return ErrTooLate
	case !slide.Offers(p.Choice):
		return game.ErrUnknownChoice
	case p.Vote != 0 && p.Vote != slide.Poll.Vote:
		return ErrTooLate
	}
	if err := s.rooms.play.Meter.Charge(ctx, 0); err != nil {
		return err
	}
	defer s.rooms.play.Notifier.Notify(s.HostTopic())
	return s.rooms.stores.Answers.Answer(ctx, s.Code, slide.Poll, s.Member.Player, p.Choice)
}

// Choices are one student's in the votes of a poll. One that they did not make is "".
type Choices [Votes]string

// First returns the earliest choice that was made, or "".
func (c Choices) First() string { return cmp.Or(c[0], c[1]) }

// Last returns the latest choice that was made, or "".
func (c Choices) Last() string { return cmp.Or(c[1], c[0]) }

// OwnChoices returns how the student has answered a poll.
func (s Student) OwnChoices(ctx context.Context, poll Poll) (choices Choices, _ error) {
	if poll.ID == "" {
		return choices, nil
	}
	answers, err := s.rooms.stores.Answers.AnswersOf(ctx, s.Code, poll.SlideID, s.Member.Seat)
	for _, answer := range answers {
		choices[answer.Vote-1] = answer.Choice
	}
	return choices, err
}
