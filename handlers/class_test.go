package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

func TestASeatCountsOnceItsCookieHasComeBack(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.named()
	refuser := c.stranger().With("Cookie", "analytics=1")
	refuser.HTTP.Jar = nil
	for range 2 {
		refuser.Get(refuser.Post(c.path+"/join", "nickname", "Ann").Goes()).Says("main", "Allow cookies")
	}
	c.teacher.Get(c.host).Says(".lobby", "0 students")
	ann := c.stranger()
	ann.Post(c.path+"/join", "nickname", "Ann").Goes()
	c.app.Restart()
	ann.Post(c.path + "/play").Goes()
	if names := c.teacher.Get(c.host).Read(".pupils"); names != "Ann" {
		t.Errorf("the students are %q", names)
	}

	ann.Get(ann.Submit(ann.Get(c.path).Says(".seat", "Ann"), ".not-me").Goes()).Count("#join", 1)
	c.teacher.Get(c.host).Says(".lobby", "1 student")
}

func TestStartingSomethingAsksFirstAndStartsOnce(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	page := c.teacher.Get(c.host)
	for range 2 {
		c.teacher.Submit(page, "#start-round").Goes()
	}
	page = c.teacher.Get(c.host).Says(".banner", "Round 1")
	c.teacher.Submit(c.teacher.Get("/lab/capture"), ".lab-round").Says("#interruption", "End the open round?")
	question := c.teacher.Submit(page, "#start-vote", "game", "forest").Says("#interruption", "End the open round?")
	c.teacher.Get(c.host).Count(".close-round", 1)
	c.teacher.Submit(question, ".danger").Goes()
	c.teacher.Submit(c.teacher.Get(c.host).Count("#vote-guard", 1), "#start-lecture").Says("#interruption", "End the class vote?")
	c.do("lecture", "game", "dino") // without a page's token, at once
	c.teacher.Submit(c.teacher.Get(c.host), "#start-round").Says("#interruption", "End the lesson?")
}

func TestTheHostsPageFoldsAwayWhatIsSeldomNeeded(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("lecture", "game", "capture")
	c.do("round", "game", "capture")
	c.teacher.Get(c.host).Count(".host-controls .button:not(details *)", 4).Count(".host-controls [open]", 0)

	page := c.teacher.Get(c.host)
	c.teacher.Get(c.teacher.Submit(page, ".locked").Goes()).Says("#settings[open]", "Unlock the room")
	c.teacher.Submit(page, "#save-title", "title", strings.Repeat("a", 61)).Count("#settings[open] .problem", 1)
	c.do("close")
	c.teacher.Submit(page, "#start-round", "minutes", "0").Count("#round-options[open] .problem", 1)
}

func TestTheHostsPageStaysWithItsGameAndMarksWhatAGameLacks(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.teacher.Get(c.host).Count("[value=capture][checked]", 1).
		Count(".no-vote", 2).Count("[value=dino] + .no-vote, [value=space] + .no-vote", 2).
		Count(".no-lesson", 1).Count("[value=night] + .no-lesson", 1)
	for _, started := range [][2]string{{"round", "space"}, {"vote", "forest"}, {"lecture", "dino"}, {"round", "night"}} {
		c.do(started[0], "game", started[1])
		c.teacher.Get(c.host).Count(".games [checked]", 1).Count(".games [checked][value="+started[1]+"]", 1)
	}
}

func TestALessonCanEndBeforeItsLastSlide(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("lecture", "game", "capture")
	c.do("lectures/1", "open", "true")
	ann := c.join("Ann")
	ann.Get(c.path).Count("#catch-up", 0)
	c.press(".stop-lecture")
	ann.Get(c.path).Count("#catch-up a", 1)
	c.teacher.Get(c.host).Count("#room-code", 1).Count(".stop-lecture", 0)
}

func TestTheResultsHaveEveryStudentAndSayWhichRules(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	students := c.named("Ann", "Bob", "Eve")
	c.press("#start-classic-round")
	run := students[0].Post(c.path + "/play").Goes()
	students[0].Move(run, "freeze", "energy", "60")
	students[0].Post(run+"/delete").Is(http.StatusConflict).Says("main", "still open")
	students[1].Post(c.path + "/play").Goes()
	c.teacher.Get(c.host).Says("#idle", "Did not play", "Eve")
	c.do("close")
	c.app.Advance(time.Second)
	c.join("Late")
	c.teacher.Submit(c.teacher.Get(c.host+"/students"), `[name=remove][value="1"]`).Goes()
	c.teacher.Get(c.host).Says("#debrief", "median of 0.5", "Ann").Count("#idle li", 1)
	c.teacher.Get(c.host + "/replays/1/1").Is(http.StatusOK)
	c.teacher.Post("/lab/capture", "room", string(c.code()), "mode", "classic", "energy", "50").Goes()

	const classic, tuned = "1|Creature Capture|Classic|", "2|Creature Capture|Classic (lab rules)|"
	want := []string{
		"Round|Game|Mode|Student|Score|Status|Done|Total", classic + "Ann|1|Unfinished|1|0", classic + "Bob|0|Unfinished|0|0", classic + "Eve||Did not play||",
		tuned + "Bob||Did not play||", tuned + "Eve||Did not play||", tuned + "Late||Did not play||",
	}
	sorted := func(rows []string) []string { return slices.Sorted(slices.Values(rows)) }
	if got := c.spreadsheet("/results.csv"); !slices.Equal(sorted(got), sorted(want)) {
		t.Errorf("got %q, want %q", got, want)
	}
	c.teacher.Get(c.teacher.Submit(c.teacher.Get(c.host+"/students"), "#removed .danger").Goes()).Count("#removed", 0).Count("#saved", 1)
	if got := c.spreadsheet("/results.csv"); !slices.Equal(sorted(got), sorted(slices.Delete(want, 1, 2))) {
		t.Errorf("without Ann, got %q", got)
	}
}

func TestAVoteCanHideItsBarsAndShowsATie(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.press(".hide_votes")
	c.do("vote", "game", "forest")
	for _, choice := range []string{"strike", "guard"} {
		c.vote(c.join(""), c.path, choice).Goes()
	}
	hidden := c.teacher.Get(c.host).Says("#turnout", "2 of 2").Count(".ballot .bar, .ballot b, #play-winner", 0)
	shown := c.teacher.Follow(hidden, "#show-bars").Says("#tie", "A tie: Strike = Guard").Count("#play-winner", 0)
	c.teacher.Submit(shown, "#vote-guard").Goes()
	c.teacher.Follow(hidden, "#show-bars").Count(".ballot .bar", 0)
}

func TestARoomHasAName(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	const name = "<b>CS 201</b>, Tuesday"
	c.press("#save-title", "title", " "+name)
	c.teacher.Submit(c.teacher.Get(c.host), "#save-title", "title", strings.Repeat("a", 61)).Says("#title-note", "at most 60").Count(".ledger .problem", 1)
	c.stranger().Get(c.path).Says("h1", name)
	c.teacher.Get(c.host).Says(".door", name)
	c.teacher.Get("/").Says("#rooms", name)
}

func TestEveryBadNameIsMarked(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.named("Ann", "Bob", "Eve")
	c.teacher.Do(http.MethodPost, c.host+"/students", "seat=1&seat=2&seat=3&nickname=&nickname=Max&nickname=%00").
		Says("#unsaved", "2 names").Count("#seat-1[aria-invalid], #seat-3[aria-invalid]", 2).Count(".problem", 2)
}

// sentTo returns where a page that follows its room would go next, or "".
func sentTo(student *apptest.Client, page apptest.Reply) string {
	address := page.Find("#round-watch").AttrOr("hx-get", page.Find("#way-back").AttrOr("data-follow", "/nothing"))
	return student.Get(address).Header.Get("HX-Redirect")
}

func TestPagesAwayFromTheRoomLeadBackAndFollowIt(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann := c.join("")
	follows := func(page apptest.Reply, want string) {
		t.Helper()
		if got := sentTo(ann, page); got != want {
			t.Errorf("she is sent to %q, want %q", got, want)
		}
	}
	c.do("lecture", "game", "capture")
	c.do("slide", "slide", "12")
	c.teacher.Follow(c.teacher.Get(c.host), ".checklist a").Count(`#way-back[href="`+c.host+`"]:not([data-follow])`, 1)
	moment := ann.Get(ann.Post("/learn/capture/moments/exercise").Goes()).Count(`#way-back[href="`+c.path+`"]`, 1)
	follows(moment, "")
	c.do("round", "game", "space")
	follows(moment, c.path)

	// A flight's page is loaded afresh when its round closes, perhaps long after.
	run := ann.Post(c.path + "/play").Goes()
	c.do("close")
	halted := ann.Get(run)
	follows(halted, "")
	c.do("round", "game", "space")
	follows(halted, c.path)
	follows(ann.Get(run), c.path)

	playing := ann.Get(ann.Post(c.path + "/play").Goes())
	follows(playing, "")
	c.do("question", "text", "Ready?", "choice-a", "yes", "choice-b", "no")
	follows(playing, c.path)

	c.stranger().Get("/learn/capture").Count("#way-back", 0)
	c.app.Advance(4 * time.Hour)
	ann.Get(run).Count("#way-back", 0)
}

func TestAPhoneIsToldWhyItsSeatOrRoomIsGone(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	old, again := c.join(""), c.join("")
	c.do("round", "game", "capture")
	page := old.Get(old.Post(c.path + "/play").Goes())
	c.do("reseat", "seat", "2", "earlier", "1")
	old.Get(sentTo(old, page)).Says("#lost-seat", "no longer on this device")
	page = again.Get(c.path)
	c.do("delete")
	again.Follow(page, "#gone").Is(http.StatusNotFound).Says("main", "has been deleted")
}
