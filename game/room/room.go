// Package room is the classroom: a host, students who join with a code, rounds
// on the same dice, votes on one shared run, and lectures.
package room

import (
	"context"
	"crypto/subtle"
	"errors"
	"strings"
	"time"
	"unicode"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// MaxMembers is the most students in a room.
const MaxMembers = 500

// The reasons that a room gives.
const (
	ErrNoRoom    game.Code = "no_room"
	ErrNotHost   game.Code = "not_host"
	ErrNotMember game.Code = "not_member"
	ErrLocked    game.Code = "room_locked"
	ErrFull      game.Code = "room_full"
	ErrRemoved   game.Code = "removed"
)

// Code is what students type to find a room.
type Code string

// The alphabet has no vowels, so that a code spells nothing, and no two
// characters that look alike from the back row.
const (
	codeAlphabet = "BCDFGHJKMNPQRTVWXZ3479"
	codeLength   = 6
)

// ParseCode reads a code in any letter case, with stray spaces or hyphens.
func ParseCode(typed string) Code {
	return Code(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed))
}

func newCode() Code {
	rolls, code := dice.NewSeed().Stream("code", 0), make([]byte, codeLength)
	for i := range code {
		code[i] = dice.Pick(rolls, []byte(codeAlphabet))
	}
	return Code(code)
}

// Option is one of a room's switches.
type Option string

// The switches. All are off in a new room.
const (
	TypedNames  Option = "typed_names"
	Locked      Option = "locked"
	HideRanking Option = "hide_ranking"
)

// Room is one class's place, which lasts until its host deletes it.
type Room struct {
	Code Code
	// HostKey is the secret of the private host link.
	HostKey string
	Created time.Time
	// Revision rises with every change that students must see.
	Revision                        int
	TypedNames, Locked, HideRanking bool
	// Local says that it was made at the very computer that the server runs on.
	Local bool
	// At most one of these is set: the latest round, the run being voted on, or
	// the game whose lesson is being presented.
	Round   game.ContestID
	Vote    game.RunID
	Lecture string
	// Slide is the lecture's, counted from 0.
	Slide int
}

// Activity is what a room turns to. With no field set, it goes back to waiting.
type Activity struct {
	Round   *play.Contest
	Vote    game.RunID
	Lecture string
}

// Actor returns the owner of the room's shared runs, so that any of the host's
// devices can play them.
func (r Room) Actor() play.Actor { return play.Actor{Player: game.PlayerID("room " + r.Code)} }

// Topic is notified of what students must see.
func (r Room) Topic() play.Topic { return play.Topic("room " + r.Code) }

// HostTopic is notified of everything, each join, move and vote included.
func (r Room) HostTopic() play.Topic { return play.Topic("host " + r.Code) }

// Member is a student in a room.
type Member struct {
	Player game.PlayerID
	// Seat numbers the members from 1, and names one in a form.
	Seat    int
	Name    string
	Removed bool
}

// Round is one of a room's contests, numbered from 1.
type Round struct {
	Number int
	play.Contest
}

// Visit is a room as one visitor finds it.
type Visit struct {
	Room
	IsHost bool
	// Member has Seat 0 for a visitor who has not joined.
	Member Member
}

// Store keeps rooms on disk, on the same terms as a [play.Store].
type Store interface {
	LectureStore

	// CreateRoom returns [play.ErrStale] if the code is taken.
	CreateRoom(ctx context.Context, room Room, host game.PlayerID) error
	AddHost(ctx context.Context, code Code, host game.PlayerID) error
	// DeleteRoom also deletes every run that was played in the room.
	DeleteRoom(ctx context.Context, room Room) error
	SetOption(ctx context.Context, code Code, option Option, on bool) error
	// Visit returns [play.ErrNotFound] for an unknown code.
	Visit(ctx context.Context, code Code, player game.PlayerID) (Visit, error)
	// Visits returns the rooms that the player hosts or is in, the newest first.
	Visits(ctx context.Context, player game.PlayerID) ([]Visit, error)

	// Join does nothing for a member, and returns [ErrFull] at the limit. Join
	// and RenameMember number a name that another member has.
	Join(ctx context.Context, code Code, player game.PlayerID, name string) error
	RenameMember(ctx context.Context, code Code, seat int, name string) error
	RemoveMember(ctx context.Context, code Code, seat int) error
	// Reseat gives an earlier member's seat, name and rounds to a later one, whose
	// own seat goes. It returns [play.ErrStale] if either has gone.
	Reseat(ctx context.Context, code Code, earlier, now Member) error
	// Members returns those not removed, by seat.
	Members(ctx context.Context, code Code) ([]Member, error)

	// Begin closes any open round, and makes the activity what is going on.
	Begin(ctx context.Context, code Code, next Activity) error
	CloseRound(ctx context.Context, code Code) error
	Rounds(ctx context.Context, code Code) ([]Round, error)

	// CastVote replaces the player's earlier vote on that move. It returns
	// [play.ErrStale] unless the run has exactly n moves.
	CastVote(ctx context.Context, run game.RunID, n int, player game.PlayerID, choice string) error
	// Votes returns each member's choice on that move.
	Votes(ctx context.Context, code Code, run game.RunID, n int) (map[game.PlayerID]string, error)
	// VoteOf returns [play.ErrNotFound] if the player has not voted.
	VoteOf(ctx context.Context, run game.RunID, n int, player game.PlayerID) (string, error)
}

// Rooms serves all rooms.
type Rooms struct {
	store Store
	hall  *play.Hall
}

// New returns the rooms in the store, whose runs are played in the hall.
func New(store Store, hall *play.Hall) *Rooms { return &Rooms{store: store, hall: hall} }

// Create makes a room with the actor as its host.
func (rs *Rooms) Create(ctx context.Context, host play.Actor, local bool) (Room, error) {
	for {
		room := Room{Code: newCode(), HostKey: game.Token(), Created: time.Now(), Local: local}
		if err := rs.store.CreateRoom(ctx, room, host.Player); !errors.Is(err, play.ErrStale) {
			return room, err
		}
	}
}

// Visit finds a room, and what the actor is in it.
func (rs *Rooms) Visit(ctx context.Context, code Code, actor play.Actor) (Visit, error) {
	visit, err := rs.store.Visit(ctx, code, actor.Player)
	if errors.Is(err, play.ErrNotFound) {
		return visit, game.Refusal{Code: ErrNoRoom, Field: "code"}
	}
	return visit, err
}

// Visits returns the rooms that the actor hosts or is in, the newest first.
func (rs *Rooms) Visits(ctx context.Context, actor play.Actor) ([]Visit, error) {
	return rs.store.Visits(ctx, actor.Player)
}

// Reclaim makes a host of an actor who has the room's key.
func (rs *Rooms) Reclaim(ctx context.Context, room Room, actor play.Actor, key string) error {
	if subtle.ConstantTimeCompare([]byte(key), []byte(room.HostKey)) != 1 {
		return ErrNotHost
	}
	return rs.store.AddHost(ctx, room.Code, actor.Player)
}

// Nameless reports whether the visitor may still type a name: the host allows
// those, and neither they nor the host has chosen one.
func (v Visit) Nameless() bool {
	return v.TypedNames && (v.Member.Seat == 0 || v.Member.Name == play.GeneratedName(v.Member.Player))
}

// Join seats the actor. A typed name counts only while they are [Visit.Nameless].
func (rs *Rooms) Join(ctx context.Context, visit Visit, actor play.Actor, typed string) (err error) {
	switch {
	case visit.Member.Removed:
		return ErrRemoved
	case visit.Member.Seat == 0 && visit.Locked:
		return ErrLocked
	}
	name, named := play.GeneratedName(actor.Player), visit.Nameless() && typed != ""
	if named {
		if name, err = play.CleanName(typed); err != nil {
			return err
		}
	}
	defer rs.hall.Notify(visit.HostTopic())
	switch {
	case visit.Member.Seat == 0:
		return rs.store.Join(ctx, visit.Code, actor.Player, name)
	case named:
		return rs.store.RenameMember(ctx, visit.Code, visit.Member.Seat, name)
	}
	return nil
}
