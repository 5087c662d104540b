package handlers_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/game/store"
	"github.com/menagerie-arcade/menagerie/handlers"
	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
	"github.com/menagerie-arcade/menagerie/handlers/lan"
)

// class is a room with its teacher.
type class struct {
	t          testing.TB
	app        *apptest.App
	teacher    *apptest.Client
	path, host string
}

func newClass(t testing.TB, adjust ...func(*handlers.Config)) class {
	app := apptest.Start(t, adjust...)
	teacher := app.Visitor(t)
	host := teacher.Post("/rooms").Goes()
	return class{t: t, app: app, teacher: teacher, path: strings.TrimSuffix(host, "/host"), host: host}
}

func (c class) code() room.Code { return room.Code(strings.TrimPrefix(c.path, "/rooms/")) }

// stranger is a phone on the school's network, so rate limits apply to it.
func (c class) stranger() *apptest.Client {
	return c.app.Visitor(c.t).With("X-Forwarded-For", "192.0.2.7")
}

func (c class) join(nickname string) *apptest.Client {
	student := c.stranger()
	student.Get(student.Post(c.path+"/join", "nickname", nickname).Goes())
	return student
}

func (c class) do(action string, fields ...string) {
	c.t.Helper()
	c.teacher.Post(c.host+"/"+action, fields...).Goes()
}

func (c class) vote(who *apptest.Client, path, choice string) apptest.Reply {
	page := who.Get(path)
	return who.Post(path+"/moves", "run", page.Value("run"), "n", page.Value("n"), "choice", choice)
}

func TestJoining(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	typed := " " + strings.ToLower(string(c.code()[:3])) + "\u00a0 " + string(c.code()[3:])
	if to := c.stranger().Get("/rooms?code=" + url.QueryEscape(typed)).Goes(); to != c.path {
		t.Errorf("%q leads to %s", typed, to)
	}
	c.stranger().Get("/rooms?code=oops").Is(http.StatusNotFound).Says("#code-note", "No room has that code").Count("#code[value=oops]", 1)
	if name := c.join("Rude").Get(c.path).Read("#nickname"); name == "Rude" || name == "" {
		t.Errorf("the nickname is %q", name)
	}

	c.do("option", "option", "typed_names", "on", "true")
	for _, unseen := range []string{"a\x00", "\u3164", "\u2800 \uffa0", "\u0301", "\u200d \u200d"} {
		c.stranger().Post(c.path+"/join", "nickname", unseen).Is(http.StatusUnprocessableEntity).Says("#nickname-note", "visible")
	}
	first, second := c.join("Zoë"), c.join("ZOË")
	first.Post(c.path+"/join", "nickname", "Again").Goes()
	c.teacher.Get(c.host).Says(".lobby", "3 students", "ZoëZOË (2)")

	c.do("students", "seat", "3", "nickname", "Max")
	second.Get(c.path).Says("#nickname", "Max")
	c.do("students", "remove", "3")
	second.Post(c.path+"/join").Is(http.StatusForbidden).Says("main", "removed")
	c.do("option", "option", "locked", "on", "true")
	c.stranger().Post(c.path+"/join").Is(http.StatusForbidden).Says("main", "locked")
	c.stranger().Get(c.path).Count("#knock", 1).Count("#join", 0)
	c.teacher.Get(c.host).Says("#stage .door", "locked")
	c.do("option", "option", "locked", "on", "false")
	forgetful := c.stranger()
	forgetful.HTTP.Jar = nil
	forgetful.Get(forgetful.Post(c.path+"/join").Goes()).Says("main", "Allow cookies")
	first.Get(strings.ToLower(c.path)).Says("#nickname", "Zoë")
	first.Get("/").Count(`#rooms a[href="`+c.path+`"]`, 1).Count(`#latest-room[href="`+c.path+`"]`, 1)
}

func TestAChangeOfNetworkLosesNothing(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("option", "option", "typed_names", "on", "true")
	ann, bob := c.join("Ann"), c.join("Bob")
	c.do("round", "game", "capture")
	run := ann.Post(c.path + "/play").Goes()
	ann.Move(run, "web").Is(http.StatusOK)
	bob.Post(c.path + "/play").Goes()

	// The phone leaves the school's network for its own.
	ann = ann.With("X-Forwarded-For", "198.51.100.9")
	ann.Get(c.path).Says("#nickname", "Ann")
	ann.Move(run, "freeze", "energy", "1").Is(http.StatusOK)

	// The laptop gets another address, for which the phone has no cookie.
	again := c.join("Ann")
	second := again.Post(c.path + "/play").Goes()
	c.teacher.Post(c.host+"/reseat", "seat", "1", "earlier", "3").Is(http.StatusUnprocessableEntity).Says("#earlier-note", "not one of")
	bob.Post(c.host+"/reseat", "seat", "2", "earlier", "1").Is(http.StatusForbidden)
	c.teacher.Get(c.host+"/students").Count("#seat [selected], #earlier [selected]", 0)
	c.teacher.Post(c.host+"/reseat", "seat", "", "earlier", "").Is(http.StatusUnprocessableEntity).Says("#seat-note", "Pick one").Count(".problem", 1)
	c.do("reseat", "seat", "3", "earlier", "1")
	if again.Get(c.path).Read("#nickname") != "Ann" || again.Post(c.path+"/play").Goes() != run {
		t.Error("she is not back in her seat, and her run")
	}
	again.Move(run, "retire").Is(http.StatusOK)
	again.Move(second, "web") // which counts for nothing
	c.teacher.Get(c.host).Says("#finished", "1 of 2").Says(".ranking", "Ann", fmt.Sprint(c.app.Run(run).Score))
	c.do("delete")
	again.Get(second).Is(http.StatusNotFound)
}

func TestARoomHoldsFiveHundred(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	var wg sync.WaitGroup
	const atOnce = 25 // each write has a deadline, which a busy machine would miss for the last of 500
	for first := range atOnce {
		wg.Go(func() {
			for i := first; i < room.MaxMembers; i += atOnce {
				if err := c.app.DB.Join(t.Context(), c.code(), game.PlayerID(fmt.Sprint(i)), fmt.Sprint("n", i)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	wg.Wait()
	c.stranger().Post(c.path+"/join").Is(http.StatusUnprocessableEntity).Says(".problem", "at most 500")
}

func TestAStudentCanDoNothingThatIsTheHosts(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	student := c.join("")
	c.do("round", "game", "capture")
	student.Post(c.path + "/play").Goes()
	for _, action := range []string{
		"round", "close", "vote", "moves", "lobby", "option", "network", "students", "reseat", "delete",
		"lecture", "slide", "poll", "title", "question", "ask", "lesson", "lesson/slides", "lesson/discard", "lectures/1",
	} {
		student.Post(c.host+"/"+action, "game", "capture", "seat", "1").Is(http.StatusForbidden)
	}
	for _, page := range []string{"", "/stream", "/students", "/results.csv", "/replays/1/1", "/question", "/lesson", "/lesson.md", "/lectures/1", "/lectures/1/report.csv"} {
		student.Get(c.host + page).Is(http.StatusForbidden)
	}
	student.Get(c.path + "/key/wrong").Is(http.StatusForbidden)
	for _, action := range []string{"/play", "/moves"} {
		c.stranger().Post(c.path + action).Is(http.StatusForbidden)
	}

	link := strings.TrimPrefix(c.teacher.Get(c.host).Find("#link").AttrOr("value", ""), c.app.URL)
	if strings.Contains(student.Get(c.path).Body, link) {
		t.Error("a student sees the host link")
	}
	tablet := c.stranger()
	tablet.Get(tablet.Get(link).Goes()).Count(".close-round", 1)
	tablet.Post(c.host + "/network").Is(http.StatusForbidden)
}

func TestARoundFromStartToDebriefAndResults(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.do("option", "option", "typed_names", "on", "true")
	ann, bob := c.join("=1+1"), c.join(`Zoë; "Z",=2`)
	c.teacher.Post(c.host+"/round", "game", "forest", "enemies", "99").Is(http.StatusUnprocessableEntity).Says("#enemies-note", "1 to 20")
	c.teacher.Post(c.host+"/round", "game", "dino", "minutes", "0").Is(http.StatusUnprocessableEntity).Says("#minutes-note", "1 to 120")
	c.do("round", "game", "capture", "mode", "classic")

	annRun, bobRun := ann.Post(c.path+"/play").Goes(), bob.Post(c.path+"/play").Goes()
	ann.Move(annRun, "retire").Count("#again", 0).Count("#results", 1)
	bob.Move(bobRun, "freeze", "energy", "1")
	c.app.Restart()
	bob.Move(bob.Post(c.path+"/play").Goes(), "freeze", "energy", "52").Says(".hud", "20 points", "2 of 12")
	late := c.join("Late")
	if app := c.app; app.Run(late.Post(c.path+"/play").Goes()).Seed != app.Run(annRun).Seed {
		t.Error("a latecomer has other dice")
	}
	c.do("students", "erase", "3")
	bob.Get(bobRun + "/export").Is(http.StatusForbidden)
	c.teacher.Get(c.host).Says("#finished", "1 of 2 has finished").Says(".ranking", "2. =1+1", "gave up without a move", "creatures20").Count("[data-seconds]", 0)
	c.teacher.Get(c.host+"/replays/1/2").Says(".scrubber", "Move 0 of 2").Count(".fork", 0)
	c.do("option", "option", "hide_ranking", "on", "true")
	c.teacher.Get(c.host).Count(".ranking", 0).Count(".racers li", 2)

	bob.Get("/").Count("#playing li", 1)
	c.do("close")
	bob.Get("/").Count("#playing", 0).Says("#past", "Unfinished")
	bob.Post(bobRun+"/moves", "n", "2", "move", "web").Is(http.StatusUnprocessableEntity).Says(".moves", "round has closed").Count(".move", 0)
	bob.Get(c.path).Says(".invitation", "closed", "score 20")
	bob.Get(bobRun + "/export").Is(http.StatusOK)
	c.teacher.Get(c.host).Says("#debrief", "From 0 to 20", "Creature 1", "Ray of 1 × 1", "still free × 1").Count(`#debrief a[href*="/replays/"]`, 2)

	c.do("round", "game", "space", "difficulty", "easy", "minutes", "5")
	c.teacher.Get(c.host).Count("[data-seconds]", 1)
	ann.Get(c.path).Count("[data-seconds]", 1)
	ann.Get(ann.Post(c.path+"/play").Goes()).Count("#cockpit > [data-seconds]", 1).Count(`#menu a[href="`+c.path+`"]`, 1)
	c.teacher.Get(c.host+"?round=1").Count("#debrief", 1).Count(`[action$="/lobby"]`, 0) // which would close round 2
	for language, want := range map[string]struct {
		comma                    rune
		student, status, stopped string
	}{"en": {',', "Student", "Retired", "Unfinished"}, "fr": {';', "Élève", "Arrêtée", "Inachevée"}} {
		file, marked := strings.CutPrefix(c.teacher.With("Accept-Language", language).Get(c.host+"/results.csv").Body, "\ufeff")
		reader := csv.NewReader(strings.NewReader(file))
		reader.Comma = want.comma
		rows, err := reader.ReadAll()
		if err != nil || !marked || len(rows) != 5 || rows[0][3] != want.student ||
			!slices.Equal(rows[2][3:6], []string{"'=1+1", "0", want.status}) || rows[1][3] != `Zoë; "Z",'=2` ||
			rows[1][5] != want.stopped || rows[3][0] != "2" || rows[3][5] == want.stopped {
			t.Errorf("%s: %q, %v", language, rows, err)
		}
	}

	stored := c.app.Run(annRun)
	c.do("delete")
	ann.Get(annRun).Is(http.StatusNotFound)
	ann.Get(c.path).Is(http.StatusNotFound)
	apptest.Eventually(t, "the round's entries are gone", func() bool {
		leaders, err := c.app.DB.Leaders(t.Context(), stored.Contest, play.BoardLength)
		_, missing := c.app.DB.Entry(t.Context(), stored.Contest, stored.Owner)
		return err == nil && len(leaders) == 0 && errors.Is(missing, play.ErrNotFound)
	})
}

func TestATimerClosesARoundByItself(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	student := c.join("")
	c.do("round", "game", "forest", "minutes", "1")
	c.app.Advance(time.Minute)
	student.Post(c.path+"/play").Is(http.StatusUnprocessableEntity).Says("main", "round has closed")
	c.teacher.Get(c.host).Says("#debrief", "Nobody played")
}

func TestAnEmptyRoomOffersHelpAfterAMinute(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	c.teacher.Get(c.host).Count("#lonely", 0)
	old := room.Room{Code: "BBBBBB", HostKey: "key", Created: time.Now().Add(-time.Minute)}
	if err := c.app.DB.CreateRoom(t.Context(), old, "someone"); err != nil {
		t.Fatal(err)
	}
	c.path = "/rooms/BBBBBB"
	c.host = c.teacher.Get(c.path + "/key/key").Goes()
	c.teacher.Get(c.host).Says("#lonely", "hotspot", "hosted", "show of hands")
	c.join("")
	c.teacher.Get(c.host).Count("#lonely", 0)
}

func TestGuessingCodesIsSlowedButThoseInsideNeverNotice(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	student, guesser := c.join(""), c.stranger().With("HX-Request", "true")
	guesses := 0
	for guesser.Get(fmt.Sprint("/rooms/X", guesses)).Status == http.StatusNotFound {
		if guesses++; guesses == 900 {
			c.join("") // a whole school has mistyped by now
		} else if guesses > 5000 {
			t.Fatal("guessing is not slowed")
		}
	}
	if guesses < 1000 {
		t.Errorf("only %d wrong codes were allowed", guesses)
	}
	student.Get(c.path).Is(http.StatusOK)
}

// The "network" here is two more loopback addresses, which only Linux has.
func TestTheHostOpensAndClosesTheNetwork(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("needs 127.0.0.2")
	}
	taken := httptest.NewServer(nil)
	defer taken.Close()
	bound := netip.MustParseAddrPort(taken.Listener.Addr().String())
	addresses := func() []netip.Addr {
		return []netip.Addr{netip.MustParseAddr("127.0.0.2"), netip.MustParseAddr("127.0.0.3")}
	}
	notes, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "notes.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer notes.Close()
	var c class
	c = newClass(t, func(config *handlers.Config) {
		config.Gate = lan.NewGate(bound, addresses, func() *http.Server { return &http.Server{Handler: c.app} }, notes)
		config.Gate.Resume(t.Context())
	})
	reaches := func(address string) bool {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, fmt.Sprintf("http://%s:%d%s", address, bound.Port(), c.path), nil)
		response, err := http.DefaultClient.Do(request)
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	}

	c.teacher.Get(c.host).Says(".door", "only this computer", "Let phones on this network join").Count(".network .primary", 2)
	c.teacher.With("X-Forwarded-For", "192.0.2.7").Get(c.host).Count(".network", 0)
	c.teacher.Post(c.host+"/network", "address", "0.0.0.0").Is(http.StatusUnprocessableEntity)
	for _, address := range []string{"127.0.0.2", "127.0.0.3", ""} {
		c.do("network", "address", address)
		c.app.Restart()
		c.teacher.Get(c.host).Says(".address", "http://"+address)
		if reaches("127.0.0.2") != (address == "127.0.0.2") || reaches("127.0.0.3") != (address == "127.0.0.3") {
			t.Errorf("opened at %q, it answers elsewhere or not at all", address)
		}
	}
	c.do("round", "game", "capture")
	c.teacher.Get(c.host).Count(".banner .network .primary", 2)
}
