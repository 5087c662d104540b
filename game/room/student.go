package room

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game/play"
)

// Student is a visit by someone who has a seat. Only [Rooms.Student] makes one,
// so its methods need no check of their own.
type Student struct {
	Visit
	rooms *Rooms
}

// Student refuses a visitor who is not, or no longer, a student in the room.
func (rs *Rooms) Student(visit Visit) (Student, error) {
	switch {
	case visit.Member.Removed:
		return Student{}, ErrRemoved
	case visit.Member.Seat == 0:
		return Student{}, ErrNotMember
	}
	return Student{Visit: visit, rooms: rs}, nil
}

// CastVote votes on move n of the room's shared run.
func (s Student) CastVote(ctx context.Context, n int, choice string) error {
	defer s.rooms.hall.Notify(s.HostTopic())
	return s.rooms.store.CastVote(ctx, s.Vote, n, s.Member.Player, choice)
}

// Choice returns the student's own vote on move n, or "".
func (s Student) Choice(ctx context.Context, n int) (string, error) {
	return play.Optional(s.rooms.store.VoteOf(ctx, s.Vote, n, s.Member.Player))
}
