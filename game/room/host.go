package room

import (
	"context"
	"slices"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

// Host is a room in the hands of its host. Only [Rooms.Host] gives one out, so
// whatever it does needs no further check.
type Host struct {
	Room
	rooms *Rooms
}

// Host returns the controls of the room, if the visitor is its host.
func (rs *Rooms) Host(visit Visit) (Host, error) {
	if !visit.IsHost {
		return Host{}, ErrNotHost
	}
	return Host{Room: visit.Room, rooms: rs}, nil
}

// Announce tells every open page of the room to look again, and passes err on.
func (h Host) Announce(err error) error {
	h.rooms.hall.Notify(h.Topic(), h.HostTopic())
	return err
}

// Set turns one of the room's switches.
func (h Host) Set(ctx context.Context, option Option, on bool) error {
	if err := game.OneOf("option", option, TypedNames, Locked, HideRanking); err != nil {
		return err
	}
	return h.Announce(h.rooms.store.SetOption(ctx, h.Code, option, on))
}

// Members returns the students, in the order in which they joined.
func (h Host) Members(ctx context.Context) ([]Member, error) {
	return h.rooms.store.Members(ctx, h.Code)
}

// Rename gives a student another name in this room.
func (h Host) Rename(ctx context.Context, seat int, name string) error {
	name, err := play.CleanName(name)
	if err != nil {
		return err
	}
	return h.Announce(h.rooms.store.RenameMember(ctx, h.Code, seat, name))
}

// Remove takes a student out of the room, its results and its votes.
func (h Host) Remove(ctx context.Context, seat int) error {
	return h.Announce(h.rooms.store.RemoveMember(ctx, h.Code, seat))
}

// Reseat says that the student at one seat is the one who had an earlier seat, and
// gives them its name and rounds. A phone comes back as a stranger when it has
// lost its cookie, or when the server's address has changed.
func (h Host) Reseat(ctx context.Context, seat, earlier int) error {
	members, err := h.Members(ctx)
	if err != nil {
		return err
	}
	at := func(seat int) int { return slices.IndexFunc(members, func(m Member) bool { return m.Seat == seat }) }
	if earlier >= seat || at(seat) < 0 || at(earlier) < 0 {
		return game.Refusal{Code: game.ErrUnknownChoice, Field: "earlier"}
	}
	return h.Announce(h.rooms.store.Reseat(ctx, h.Code, members[at(earlier)], members[at(seat)]))
}

// Delete removes the room and all that was played in it.
func (h Host) Delete(ctx context.Context) error {
	return h.Announce(h.rooms.store.DeleteRoom(ctx, h.Room))
}

// StartRound opens a round on new dice. With a limit of 0 it has no timer.
func (h Host) StartRound(ctx context.Context, terms play.Terms, limit time.Duration) error {
	contest := play.NewContest(play.Round, "", terms)
	contest.Origin, contest.Topic = string(h.Code)+" "+string(contest.ID), h.HostTopic()
	if limit > 0 {
		contest.Closes = time.Now().Add(limit)
	}
	return h.Announce(h.rooms.store.Begin(ctx, h.Code, Activity{Round: &contest}))
}

// CodeOf returns the code of the room that a round belongs to.
func CodeOf(round play.Contest) Code { return Code(round.Origin[:codeLength]) }

// CloseRound ends the open round. Unfinished runs count as they stand.
func (h Host) CloseRound(ctx context.Context) error {
	return h.Announce(h.rooms.store.CloseRound(ctx, h.Code))
}

// Wait ends whatever is going on.
func (h Host) Wait(ctx context.Context) error {
	return h.Announce(h.rooms.store.Begin(ctx, h.Code, Activity{}))
}

// StartVote puts a run of the room's [Room.Actor] to the class.
func (h Host) StartVote(ctx context.Context, run game.RunID) error {
	return h.Announce(h.rooms.store.Begin(ctx, h.Code, Activity{Vote: run}))
}

// Tally counts the votes on move n, by choice.
func (h Host) Tally(ctx context.Context, n int) (map[string]int, error) {
	return count(h.rooms.store.Votes(ctx, h.Code, h.Vote, n))
}

func count(votes map[game.PlayerID]string, err error) (map[string]int, error) {
	tally := map[string]int{}
	for _, choice := range votes {
		tally[choice]++
	}
	return tally, err
}

// Rounds returns the room's rounds, the earliest first.
func (h Host) Rounds(ctx context.Context) ([]Round, error) { return h.rooms.store.Rounds(ctx, h.Code) }

// Result is a student's entry in a round, under their name in the room.
type Result struct {
	play.Entry
	Seat int
}

// Results returns a round's board, the best first.
func (h Host) Results(ctx context.Context, round Round, members []Member) (results []Result, err error) {
	entries, err := h.rooms.hall.Entries(ctx, round.ID)
	for _, entry := range entries {
		if i := slices.IndexFunc(members, func(m Member) bool { return m.Player == entry.Player }); i >= 0 {
			entry.Name = members[i].Name
			results = append(results, Result{Entry: entry, Seat: members[i].Seat})
		}
	}
	return results, err
}
