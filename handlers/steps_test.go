package handlers_test

import (
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// leadsWith checks that a page's only main button is the one of that selector.
func leadsWith(page apptest.Reply, selector string) apptest.Reply {
	const main = ".primary:not(details:not([open]) *)"
	return page.Count(main, 1).Count(selector+main, 1)
}

func TestARunOfOnesOwnEndsOnPlayingAgain(t *testing.T) {
	t.Parallel()
	c := apptest.Start(t).Visitor(t)
	leadsWith(playBriefly(c, c.Start("capture"), 1), "#again").Count(".next-steps .button", 2).Count(".next-steps .challenge", 1)
	leadsWith(c.Get("/"), ".enter")
}

func TestADailyLeadsFromPlayingToItsLineAndThenToTheNextDay(t *testing.T) {
	t.Parallel()
	app := startAt(t, 12*time.Hour)
	c := app.Visitor(t)
	leadsWith(c.Get("/daily"), "#today")
	leadsWith(c.Get("/daily/capture"), ".enter")
	run := c.Post("/daily/capture").Goes()
	leadsWith(playBriefly(c, run, 1), "[data-share=line]").
		Count(".next-steps .button", 1).Says("#again", "other dice").Count(".elsewhere #results", 1).
		Count(`.ending:contains("Can you beat it?")`, 0)
	leadsWith(c.Get("/daily/capture"), "[data-share=line]")

	app.Advance(day)
	board := leadsWith(c.Get(run), "#today").Find("#results").AttrOr("href", "")
	leadsWith(c.Get(board), "#today").Count("#line", 1)
}

func TestAChallengeLeadsFromItsLinkToPlayingAndThenToARematch(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ann, bob := app.Visitor(t), app.Visitor(t)
	run := ann.Start("capture")
	playBriefly(ann, run, 1)
	link := challengeOf(ann, run)
	leadsWith(ann.Get(link), "[data-share=link]").Count(".rematch", 0)
	leadsWith(bob.Get(link), ".enter")

	leadsWith(playBriefly(bob, bob.Post(link).Goes(), 2), ".rematch").Count(".next-steps .button", 2).Count(".elsewhere .challenge", 1)
	leadsWith(ann.Get(link), ".rematch").Count("#link", 1)

	// Whoever plays the rematch first has a link to send.
	rematch := leadsWith(playBriefly(bob, bob.Post(link+"/rematch").Goes(), 1), "#results").Find("#results").AttrOr("href", "")
	leadsWith(bob.Get(rematch), "[data-share=link]")
	leadsWith(ann.Get(link), `[href="`+rematch+`"]`)
}
