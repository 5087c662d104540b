package handlers_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/menagerie-arcade/menagerie/game/quiz"
	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// press sends a form of the projector page.
func (c class) press(button string, fields ...string) {
	c.t.Helper()
	c.teacher.Submit(c.teacher.Get(c.host), button, fields...).Goes()
}

func (c class) answer(student *apptest.Client, choice string) {
	c.t.Helper()
	student.Submit(student.Get(c.path), "#vote-"+choice).Goes()
}

func (c class) named(names ...string) (students []*apptest.Client) {
	c.do("option", "option", "typed_names", "on", "true")
	for _, name := range names {
		students = append(students, c.join(name))
	}
	return students
}

// spreadsheet returns the rows of one of the host's CSV files, with | between their cells.
func (c class) spreadsheet(path string) (lines []string) {
	c.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(c.teacher.Get(c.host+path).Is(http.StatusOK).Body, "\ufeff"))).ReadAll()
	if err != nil {
		c.t.Fatal(err)
	}
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return lines
}

func TestAQuestionOfOnesOwnFromTwoVotesToItsReport(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	students := c.named("Ann", "=Bob", "Eve")
	ann, bob := students[0], students[1]
	const markup, why = "<script>alert(1)</script>", "Because it is private."
	c.teacher.Submit(c.teacher.Follow(c.teacher.Get(c.host), "#ask"), "#ask-now",
		"text", "Is `a < b` "+markup+"?", "code", "if (a < b) {\r\n\treturn;\r\n}", "choice-a", "=1+1", "choice-c", markup, "right", "c", "why", why).Goes()

	// Nothing but the choice itself tells the phones apart, or the votes, before the answer is shown.
	secret := func(who *apptest.Client, path, counts string) apptest.Reply {
		t.Helper()
		page := who.Get(path).Count("#stage script, .verdict, .why", 0).Count(counts, 0).Says(".asked", "Is a < b "+markup)
		if strings.Contains(page.Body, why) {
			t.Error("the page says why")
		}
		return page
	}
	c.answer(ann, "a")
	c.answer(bob, "b")
	secret(c.teacher, c.host, ".bar").Says("#turnout", "2 of 3").Says(".listing", "if (a < b) { return; }")
	c.press("#show-bars")
	c.teacher.Get(c.host).Says("#vote-a b", "1").Count(".verdict", 0)
	secret(ann, c.path, ".bar").Count("fieldset[disabled] #vote-a[aria-pressed=true]", 1)
	c.press("#ask-again")
	c.app.Restart()
	secret(ann, c.path, "[aria-pressed=true]").Says("#poll-note", "Second vote")
	c.answer(ann, "b")
	c.answer(bob, "b")
	secret(c.teacher, c.host, ".bar, #ask-again")
	c.press("#next")
	c.teacher.Get(c.host).Says("#vote-b", "✓ "+markup, "before: 1", "after: 2").Says(".why", why)
	ann.Get(c.path).Says(".verdict", "Right!", markup).Count(".bar", 0)
	c.press("#end-question")
	ann.Get(c.path).Says("#stage", "You are in")

	c.teacher.Follow(c.teacher.Get(c.host), "#lectures a").Says("#questions", "Right at first: 1 of 2", "After the discussion: 2").
		Says("#student-1", "0/1", "A ✗ → B ✓").Count("main script", 0)
	if got, want := c.spreadsheet("/lectures/1/report.csv"), []string{
		"Student|Right at first|Out of|Q1: Is `a < b` " + markup + "?|Q1 right|Q1 second vote|Q1 second vote right|Q1 late",
		"'=Bob|1|1|'" + markup + "|1|'" + markup + "|1|0", "Ann|0|1|'=1+1|0|'" + markup + "|1|0", "Eve|0|0|||||",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARefusedQuestionKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	form := c.teacher.Get(c.host + "/question")
	for cause, fields := range map[string][]string{
		"needs a text":   {"text", "\u00a0"},
		"300 characters": {"text", strings.Repeat("é", quiz.MaxText+1)},
		"2 to 6":         {"choice-b", ""},
		"the same":       {"choice-f", " yes "},
		"right is empty": {"right", "e"},
		"no such slide":  {"place", "capture nothing"},
		"cannot be show": {"code", "\x00"},
	} {
		typed := append([]string{"text", "Sure?", "choice-a", "yes", "choice-b", "no", "why", "Kept"}, fields...)
		c.teacher.Submit(form, "#ask-now", typed...).Is(http.StatusUnprocessableEntity).Says(".problem", cause).Count(".problem", 1).Count("#why[value=Kept]", 1)
	}
	c.teacher.Get(c.host).Count("#lectures, #turnout", 0)
}

func TestAnyMoveOfAReplayBecomesAQuestionThatOutlivesItsRun(t *testing.T) {
	t.Parallel()
	for game, moves := range map[string][]string{"capture": {"web", "bubble"}, "forest": {"guard", "strike"}, "dino": {"order", "turn"}, "space": {"step", "step"}} {
		t.Run(game, func(t *testing.T) {
			c := newClass(t)
			ann := c.join("")
			c.do("round", "game", game)
			run := ann.Post(c.path + "/play").Goes()
			for _, move := range moves {
				ann.Move(run, move, "qtyWater", "100").Is(http.StatusOK)
			}
			c.teacher.Get(c.host+"/replays/1/1").Count("#what-next", 0)
			c.teacher.Get(c.host + "/question?round=1&seat=1&n=0").Is(http.StatusForbidden)
			c.do("close")
			c.teacher.Get(c.host+"/replays/1/1?n=2").Count("#what-next", 0)
			for n, language := range []string{"fr", "en"} {
				form := c.teacher.With("Accept-Language", language).Follow(c.teacher.Get(fmt.Sprint(c.host, "/replays/1/1?n=", n)), "#what-next")
				c.teacher.Submit(form.Count("#right [selected]", 1), "#keep").Goes()
			}
			ann.Post(run + "/delete").Goes()

			next := class{t: t, app: c.app, teacher: c.teacher, host: c.teacher.Post("/rooms").Goes()}
			next.path = strings.TrimSuffix(next.host, "/host")
			c.teacher.UploadTo(next.host+"/lesson", c.teacher.Get(c.host+"/lesson.md").Body).Goes()
			c.teacher.Submit(c.teacher.Get(next.host+"/lesson"), ".kept li:last-child .ask-kept").Goes()
			bob := next.join("")
			before := bob.Get(next.path).Count(".table", 1).Count(".verdict, #forecast, .doom", 0)
			next.answer(bob, "a")
			next.press("#next")
			if after := bob.Get(next.path).Count(".verdict .good, .verdict .bad", 1); after.Read(".hud, .says") == before.Read(".hud, .says") {
				t.Errorf("the move has changed nothing: %s", after.Read(".hud"))
			}
		})
	}
}

func TestTheDraftOfAMoveMarksWhatReallyHappened(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	for speed, want := range map[string]string{"4": "The creature is captured", "5": "It stays free, and the hunt goes on"} {
		run, _, _ := strings.Cut(c.teacher.Post("/try/capture", "speed", speed).Goes(), "?")
		c.teacher.Move(run, "web")
		for _, replay := range []string{run + "/replay", c.teacher.Post(run + "/share").Goes()} {
			form := c.teacher.Follow(c.teacher.Get(replay+"?n=0"), "#what-next")
			if got := form.Value("choice-" + form.Find("#right [selected]").AttrOr("value", "")); got != want {
				t.Errorf("at a speed of %s, %q is right", speed, got)
			}
		}
	}
	other := c.stranger()
	run := other.Start("capture")
	other.Move(run, "web")
	other.Get(run+"/replay").Count("#what-next", 0)
	c.teacher.Get(c.host + "/question?n=0&run=" + strings.TrimPrefix(run, "/runs/")).Is(http.StatusNotFound)
}

func TestALessonFileShapesTheLectureAndAFaultyOneChangesNothing(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	sample, err := os.ReadFile("../game/quiz/testdata/lesson.md")
	if err != nil {
		t.Fatal(err)
	}
	file := string(sample)
	fromNotepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(file, "\n", "\r\n"))
	c.teacher.UploadTo(c.host+"/lesson", fromNotepad).Goes()
	for faulty, cause := range map[string]string{
		strings.Replace(file, "After: diagram", "After: digram", 1): "Line 15: The lesson has no such slide",
		strings.Replace(file, "Zoë", "Zo\xeb", 1):                   "Line 31: The file is not in UTF-8",
		file + "```replay\n{\"game\":\"capture\"}\n```":             "Line 35: This replay",
		strings.Repeat("a", 3<<20):                                  "at most 1 MiB",
	} {
		c.teacher.UploadTo(c.host+"/lesson", faulty).Is(http.StatusUnprocessableEntity).Says(".problem", cause)
	}
	c.teacher.Post(c.host+"/lesson").Is(http.StatusUnprocessableEntity).Says(".problem", "Choose a file")
	if got := c.teacher.Get(c.host + "/lesson.md").Body; got != file {
		t.Errorf("the plan is\n%s", got)
	}

	c.do("lecture", "game", "capture")
	var shown []string
	for page := c.teacher.Get(c.host); page.Has("#next"); page = c.teacher.Get(c.host) {
		shown = append(shown, page.Find("[data-slide]").AttrOr("data-slide", ""))
		c.press("#next")
	}
	if at := slices.Index(shown, "diagram"); !quiz.IsID(shown[at+1]) || slices.Contains(shown, "terms") || slices.Contains(shown, "design") {
		t.Errorf("the slides are %q", shown)
	}

	plan := c.teacher.Get(c.host + "/lesson")
	c.teacher.Submit(c.teacher.Follow(plan, "#plan-capture .edit"), "#keep", "text", "Reworded", "place", "dino").Goes()
	c.teacher.Submit(plan, "#any-moment .danger").Goes()
	c.teacher.Get(c.teacher.Submit(plan, "#plan-forest .save-slides", "slide", "idea").Goes()).Count("#saved", 1).
		Count("#plan-forest [checked]", 1).Says("#plan-dino .kept", "Reworded", "At the end").Count(".kept li", 2)
	c.do("lesson/slides", "game", "space")
	c.teacher.Post(c.host+"/lecture", "game", "space").Is(http.StatusUnprocessableEntity).Says(".problem", "left out")
}

func TestALectureIsCaughtUpBesideALiveRound(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann := c.named("Ann")[0]
	for range 2 {
		c.do("lecture", "game", "capture")
		c.do("slide", "slide", "2")
		c.answer(ann, "free")
	}
	c.do("round", "game", "forest")
	bob, lecture := c.join("Bob"), c.path+"/lectures/2"
	bob.Get(lecture).Is(http.StatusForbidden).Says("main", "not open")
	report := c.teacher.Submit(c.teacher.Follow(c.teacher.Get(c.host), "#lectures a"), ".leave-open").Goes()
	c.teacher.Get(report).Says("#absent", "Open for catching up", "Close the lecture")
	c.teacher.Get(c.host).Count("#lectures .badge", 1)
	c.stranger().Get(lecture).Goes()
	bob.Follow(bob.Get(c.path).Count(".enter", 1).Count("#catch-up a", 1), "#catch-up a").Says("h1", "Encapsulation")
	question := bob.Get(lecture+"/fast-why").Count(".verdict, #next", 0)
	bob.Get(bob.Submit(question, "#vote-captured").Goes()).Says(".verdict", "Not quite.")
	c.app.Restart()
	bob.Get(bob.Submit(question, "#vote-free").Goes()).Says(".verdict", "Not quite.")
	bob.Get(bob.Submit(bob.Get(lecture+"/odd"), "#vote-captured").Goes()).Count(".verdict", 1)

	c.teacher.Get(c.host).Count(".close-round", 1)
	c.teacher.Get(c.host+"/lectures/1").Says("#student-1", "1/1").Says("#student-2", "0/0")
	c.teacher.Get(c.host+"/lectures/2").Says("#student-2", "0/2").Count("#student-2 .badge", 2).Says("#questions > li:first-child", "0 of 1")
	for _, path := range []string{"/lectures/3", "/lectures/x"} {
		c.teacher.Get(c.host + path).Is(http.StatusNotFound)
		bob.Get(c.path + path).Is(http.StatusNotFound)
	}
}
