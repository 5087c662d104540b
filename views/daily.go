package views

import (
	"strconv"
	"strings"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// Edition is what sets one day's game apart, in a game whose days differ by more
// than their dice.
type Edition struct {
	Number int
	// Twist names the day's rule, and Rule explains it.
	Twist, Rule string
}

// Daily is one day's contest in a game, as a visitor has played it.
type Daily struct {
	Game    Game
	Contest play.Contest
	// Mine is the visitor's entry. Deleted says that its run is gone.
	Mine    play.Entry
	Deleted bool
	Streak  play.Streak
	// Left is the time until the next day's dice.
	Left time.Duration
	// Link leads to the game's daily, whichever day it is opened on.
	Link Link

	// Tale tells a finished run in a few marks, without giving its dice away.
	Tale string
	// Bot is how the game's bot does on the same dice, or nil.
	Bot *game.Summary
}

// DailyPath returns the path of today's board in a game.
func DailyPath(game string) string { return "/daily/" + game }

// DayPath returns the path of a game's board of some day.
func DayPath(game string, day time.Time) string {
	return DailyPath(game) + "/" + day.Format(time.DateOnly)
}

// Date writes a day, such as "26 Dec 2026".
func (p Page) Date(day time.Time) string {
	return p.T("date", text.N(day.Day()), text.Str("month", p.T("date."+strconv.Itoa(int(day.Month())))), text.Str("year", strconv.Itoa(day.Year())))
}

// DayTitle names a game's daily by its number, or else by its date.
func DayTitle(p Page, g Game, day time.Time) string {
	named := text.Str("game", p.T(g.Name+".title"))
	if g.Edition != nil {
		return p.T("daily.numbered", named, text.N(g.Edition(p, day).Number))
	}
	return p.T("daily.dated", named, text.Str("date", p.Date(day)))
}

// Rank says where a finished entry stands, such as "rank 2 of 14".
func Rank(p Page, entry play.Entry) string {
	return p.T("daily.rank", text.N(entry.Place), text.Int("of", entry.Of))
}

// Line is what a player pastes into a chat. The link comes last, so that nothing sticks to it.
func (d Daily) Line(p Page) string {
	parts := []string{DayTitle(p, d.Game, d.Contest.Day()), d.Tale, p.T("daily.points", text.N(d.Mine.Score))}
	if d.Mine.Idle {
		parts = append(parts[:1], p.T("board.idle"))
	}
	if d.Bot != nil && d.Mine.Merit() > d.Bot.Score {
		parts = append(parts, p.T("daily.line.bot"))
	}
	if d.Mine.Of > 1 {
		parts = append(parts, Rank(p, d.Mine))
	}
	if !d.Contest.Closed && d.Streak.Today && d.Streak.Days > 1 {
		parts = append(parts, p.T("daily.streak.days", text.N(d.Streak.Days)))
	}
	return strings.Join(parts, " · ") + " " + d.Link.URL
}

// The marks that tales share. Every chat app can show them.
const (
	MarkWon       = "🟩"
	MarkMissed    = "🟨"
	MarkLost      = "🟥"
	MarkRetired   = "🏳️"
	MarkUnreached = "⬜"
)

// ProgressMarks is the tale of any finished run: how far it came, and how it ended.
func ProgressMarks(s game.Summary) string {
	const most = 10
	total := min(max(s.Total, 1), most)
	if s.Status == game.Won {
		return strings.Repeat(MarkWon, total)
	}
	done, end := min(s.Done*total/max(s.Total, 1), total-1), MarkLost
	if s.Status == game.Retired {
		end = MarkRetired
	}
	return strings.Repeat(MarkWon, done) + end + strings.Repeat(MarkUnreached, total-done-1)
}
