package catalog

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
)

// Daily gathers how the visitor stands in a day's contest.
func (cat *Catalog) Daily(c echo.Context, contest play.Contest) (d views.Daily, err error) {
	ctx, player, g := c.Request().Context(), web.Player(c), cat.Find(contest.Game)
	d = views.Daily{
		Game: g.View, Contest: contest, Left: contest.Closes.Sub(cat.play.Now()),
		Link: cat.site.Link(c, views.DailyPath(contest.Game)),
	}
	if player == "" {
		return d, nil
	}
	if d.Streak, err = cat.play.History.Streak(ctx, player); err != nil {
		return d, err
	}
	if d.Mine, err = cat.play.Boards.Ranked(ctx, contest.ID, player); err != nil {
		return d, err
	}
	d.Deleted, err = cat.play.Runs.Deleted(ctx, d.Mine)
	return d, err
}

// DailyInFull is [Catalog.Daily] with what takes playing to know: the bot's score,
// and the tale of a finished run.
func (cat *Catalog) DailyInFull(c echo.Context, p views.Page, contest play.Contest) (views.Daily, error) {
	ctx, g := c.Request().Context(), cat.Find(contest.Game)
	d, err := cat.Daily(c, contest)
	if err != nil {
		return d, err
	}
	if d.Bot, err = g.BotScore(ctx, contest); err != nil || !d.Mine.Finished() {
		return d, err
	}
	d.Tale, err = g.Tale(ctx, p, d.Mine)
	return d, err
}

func (g *definedGame[C, M, S]) Tale(ctx context.Context, p views.Page, entry play.Entry) (string, error) {
	tale := views.ProgressMarks(entry.Summary)
	if g.Definition.Tale == nil {
		return tale, nil
	}
	run, err := g.services.Runs.Find(ctx, entry.Player, entry.Run)
	if err == nil {
		err = g.Runner.Show(ctx, run, func(_ game.Run, state S) error {
			tale = g.Definition.Tale(p, state)
			return nil
		})
	}
	if errors.Is(err, play.ErrNotFound) {
		return tale, nil // the run has been deleted
	}
	return tale, err
}

// daysRemembered is for how many days' contests a bot need not play again.
const daysRemembered = 64

func (g *definedGame[C, M, S]) BotScore(ctx context.Context, contest play.Contest) (*game.Summary, error) {
	if g.Bot == nil || contest.ID == "" {
		return nil, nil
	}
	summary, known := g.botScores.Get(contest.ID)
	if known {
		return &summary, nil
	}
	err := g.services.Queue.Do(ctx, func(context.Context) error {
		setup, err := g.Runner.Setup("", contest.Terms)
		if err == nil {
			summary, err = g.Bot(setup.Version, setup.Settings, setup.Seed)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	g.botScores.Add(contest.ID, summary)
	return &summary, nil
}
