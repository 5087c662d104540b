package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

func TestOneFormRenamesManyAndABadNameLosesNoneOfThem(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann, bob, eve := c.join(""), c.join(""), c.join("")
	before := bob.Get(c.path).Read("#nickname")
	const long = "Bartholomew the Twenty-Fifth"
	c.teacher.Do(http.MethodPost, c.host+"/students", url.Values{"seat": {"1", "2", "3"}, "nickname": {"Ann", long, "Eve"}}.Encode()).
		Is(http.StatusUnprocessableEntity).Says("#seat-2-note", "1 to 24").Count(".problem", 1).
		Count(`#seat-2[value="`+long+`"]`, 1).Count("#seat-3[value=Eve]", 1).Count("#seat [selected]", 0)
	ann.Get(c.path).Says("#nickname", "Ann")
	bob.Get(c.path).Says("#nickname", before)
	eve.Get(c.path).Says("#nickname", "Eve")
	c.teacher.Post(c.host+"/students", "seat", "1").Is(http.StatusBadRequest)
}

func TestSavingNamesLeavesUntouchedOnesAloneAndCanSwapAndRemove(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("option", "option", "typed_names", "on", "true")
	ann, bob, late, rude := c.join("Ann"), c.join("Bob"), c.join(""), c.join("Rude")
	generated := late.Get(c.path).Read("#nickname")
	late.Post(c.path+"/join", "nickname", "Dana").Goes() // while the host's page is open
	c.teacher.Do(http.MethodPost, c.host+"/students", url.Values{
		"seat": {"1", "2", "3", "4"}, "shown": {"Ann", "Bob", generated, "Rude"}, "nickname": {"Bob", "Ann", generated, ""}, "remove": {"4"},
	}.Encode()).Goes()
	for want, student := range map[string]*apptest.Client{"Bob": ann, "Ann": bob, "Dana": late} {
		if got := student.Get(c.path).Read("#nickname"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	rude.Get(c.path).Is(http.StatusForbidden)
}

func TestAFullPageOfTheLongestNamesCanBeSent(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("option", "option", "typed_names", "on", "true")
	const students = 120 // all at once, they would be more than a request may hold
	for range students {
		c.join(strings.Repeat("🦕", play.MaxNameLength))
	}
	form := url.Values{"remove": {"1"}}
	for _, field := range c.teacher.Get(c.host+"/students").Count("[rel=next]", 1).Find(".pupil input").EachIter() {
		form.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	c.teacher.Do(http.MethodPost, c.host+"/students", form.Encode()).Goes()
	c.teacher.Get(c.host+"/students?page=2").Says("h1", "119 students").Count("[rel=prev]", 1).Count("#seat-2", 0)
}

func TestAStudentWhoCameBeforeTypedNamesMayTypeOneOnce(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	early, renamed := c.join(""), c.join("")
	early.Get(c.path).Count("#own-name", 0)
	c.do("students", "seat", "2", "nickname", "Max")
	c.do("option", "option", "typed_names", "on", "true")
	c.do("option", "option", "locked", "on", "true")
	early.Get(c.path).Count("#own-name", 1)
	for _, name := range []string{"Ann", "Rude"} {
		early.Post(c.path+"/join", "nickname", name).Goes()
		renamed.Post(c.path+"/join", "nickname", name).Goes()
	}
	early.Get(c.path).Says("#nickname", "Ann").Count("#own-name", 0)
	renamed.Get(c.path).Says("#nickname", "Max").Count("#own-name", 0)
}

func TestARoundsPageSendsOnAStudentWhoIsRemovedOrWhoseRoomIsGone(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann, bob := c.join(""), c.join("")
	c.do("round", "game", "forest")
	annRun, bobRun := ann.Post(c.path+"/play").Goes(), bob.Post(c.path+"/play").Goes()
	c.do("students", "remove", "2")
	if stays, leaves := ann.Get(annRun+"/round").Header.Get("HX-Redirect"), bob.Get(bobRun+"/round").Header.Get("HX-Redirect"); stays != "" || leaves != c.path {
		t.Errorf("Ann is sent to %q, and Bob to %q", stays, leaves)
	}
	c.do("delete")
	if to := ann.Get(annRun + "/round").Is(http.StatusNotFound).Header.Get("HX-Redirect"); to != "/" {
		t.Errorf("Ann is sent to %q", to)
	}
}
