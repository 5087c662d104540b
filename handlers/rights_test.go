package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/menagerie-arcade/menagerie/game/store/storetest"
	"github.com/menagerie-arcade/menagerie/handlers/games/space/flight"
	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

// onTwoServers runs a test on each kind of database, with a class whose students
// are at one server and whose teacher is at another.
func onTwoServers(t *testing.T, test func(t *testing.T, c class)) {
	t.Parallel()
	storetest.Both(t, func(t *testing.T, source string) {
		app, teacher := apptest.StartOn(t, source), apptest.StartOn(t, source).Visitor(t)
		host := teacher.Post("/rooms").Goes()
		test(t, class{t: t, app: app, teacher: teacher, path: strings.TrimSuffix(host, "/host"), host: host})
	})
}

// weakRay captures nothing, and the third lets a creature flee.
func weakRay(who *apptest.Client, run string, n int) apptest.Reply {
	return who.Post(run+"/moves", "n", fmt.Sprint(n), "move", "freeze", "energy", "1")
}

func TestALostSeatCanWriteNothingToItsRun(t *testing.T) {
	onTwoServers(t, func(t *testing.T, c class) {
		lost, heir := c.join(""), c.join("")
		c.do("round", "game", "capture")
		run := lost.Post(c.path + "/play").Goes()
		weakRay(lost, run, 0).Goes()
		c.do("reseat", "seat", "2", "earlier", "1")

		weakRay(lost, run, 1).Is(http.StatusNotFound)
		lost.Post(c.path + "/play").Is(http.StatusForbidden)
		weakRay(heir, run, 1).Goes()
		weakRay(lost, run, 2).Is(http.StatusNotFound)
		heir.Move(run, "freeze", "energy", "52").Says(".hud", "20 points") // sure to capture
		heir.Move(run, "retire").Is(http.StatusOK)
		c.do("close")
		c.teacher.Get(c.host).Says(".ranking", "1 of 12 creatures20")

		lost.Post(run + "/share").Is(http.StatusNotFound)
		lost.Post(run+"/share", "kind", "challenge").Is(http.StatusNotFound)
		lost.Post(heir.Post(run+"/share").Goes() + "/revoke").Is(http.StatusNotFound)
		lost.Post(run + "/delete").Is(http.StatusNotFound)
		if stored := c.app.Run(run); stored.Moves != 4 {
			t.Errorf("the run is %+v", stored)
		}
	})
}

func TestALostSeatsOpenFlightIsNotSaved(t *testing.T) {
	onTwoServers(t, func(t *testing.T, c class) {
		lost, _ := c.join(""), c.join("")
		c.do("round", "game", "space")
		run := lost.Post(c.path + "/play").Goes()
		pilot := board(t, c.app, lost, run)
		pilot.fly(2)
		before := c.app.Run(run)
		c.do("reseat", "seat", "2", "earlier", "1")
		pilot.send(0) // a pause, which saves
		pilot.closes(flight.StatusOver)
		if stored := c.app.Run(run); stored.Moves != before.Moves {
			t.Errorf("the run is %+v", stored)
		}
	})
}

func TestAMoveThatWouldNotCountIsRefused(t *testing.T) {
	onTwoServers(t, func(t *testing.T, c class) {
		first, removed, again := c.join(""), c.join(""), c.join("")
		c.do("round", "game", "capture")
		runs := map[*apptest.Client]string{first: "", removed: "", again: ""}
		for student := range runs {
			runs[student] = student.Post(c.path + "/play").Goes()
			weakRay(student, runs[student], 0).Goes()
		}
		c.do("students", "remove", "2")
		c.do("reseat", "seat", "3", "earlier", "1")
		weakRay(removed, runs[removed], 1).Is(http.StatusForbidden)
		weakRay(again, runs[again], 1).Is(http.StatusUnprocessableEntity)
		for _, run := range runs {
			if stored := c.app.Run(run); stored.Moves != 1 {
				t.Errorf("a run is %+v", stored)
			}
		}
	})
}

func TestALostOrRemovedSeatNeitherVotesNorPredicts(t *testing.T) {
	onTwoServers(t, func(_ *testing.T, c class) {
		lost, removed, heir := c.join(""), c.join(""), c.join("")
		c.do("vote", "game", "forest")
		ballot := []string{"run", lost.Get(c.path).Value("run"), "n", "0", "choice", "guard"}
		lost.Post(c.path+"/moves", ballot...).Goes()
		removed.Post(c.path+"/moves", ballot...).Goes()
		c.do("students", "remove", "2")
		c.do("reseat", "seat", "3", "earlier", "1")
		for _, student := range []*apptest.Client{lost, removed} {
			student.Post(c.path+"/moves", ballot...).Is(http.StatusForbidden)
		}
		c.teacher.Get(c.host).Says("#vote-guard b", "0")

		c.do("lecture", "game", "capture")
		c.do("slide", "slide", "2")
		for student, want := range map[*apptest.Client]int{lost: http.StatusForbidden, removed: http.StatusForbidden, heir: http.StatusSeeOther} {
			student.Post(c.path+"/predict", "slide", "capture 2", "choice", "free").Is(want)
		}
	})
}

func TestAMoveThatRacesTheCloseOfItsRoundIsCountedOrRefused(t *testing.T) {
	onTwoServers(t, func(t *testing.T, c class) {
		students := make([]*apptest.Client, 16)
		for i := range students {
			students[i] = c.join("")
		}
		for range 5 {
			c.do("round", "game", "capture")
			var underWay, playing sync.WaitGroup
			runs, acknowledged := make([]string, len(students)), make([]int, len(students))
			for i, student := range students {
				runs[i] = student.Post(c.path + "/play").Goes()
			}
			for i, student := range students {
				underWay.Add(1)
				playing.Go(func() {
					reply := weakRay(student, runs[i], 0)
					for underWay.Done(); reply.Status == http.StatusSeeOther; reply = weakRay(student, runs[i], acknowledged[i]) {
						acknowledged[i]++
					}
					if reply.Status != http.StatusUnprocessableEntity {
						t.Errorf("a late move got %d", reply.Status)
					}
				})
			}
			underWay.Wait()
			c.do("close")
			playing.Wait()
			for i, path := range runs {
				run := c.app.Run(path)
				entry, err := c.app.DB.Entry(t.Context(), run.Contest, run.Owner)
				if err != nil || run.Moves != acknowledged[i] || entry.Moves != acknowledged[i] {
					t.Errorf("%d moves were acknowledged, %d are stored and %d count: %v", acknowledged[i], run.Moves, entry.Moves, err)
				}
			}
		}
	})
}
