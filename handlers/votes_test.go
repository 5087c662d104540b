package handlers_test

import (
	"net/http"
	"testing"

	"github.com/menagerie-arcade/menagerie/handlers/internal/apptest"
)

func TestAClassVote(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann, bob, eve := c.join(""), c.join(""), c.join("")
	c.teacher.Post(c.host+"/vote", "game", "dino").Is(http.StatusUnprocessableEntity).Says(".problem", "can vote in")
	c.do("vote", "game", "forest")
	c.vote(ann, c.path, "strike").Goes()
	c.vote(ann, c.path, "guard").Goes()
	c.vote(bob, c.path, "guard").Goes()
	c.vote(eve, c.path, "potion").Is(http.StatusUnprocessableEntity)
	c.vote(eve, c.path, "heavy").Goes()
	c.app.Restart()
	late := ann.Get(c.path).Count("#vote-guard[aria-pressed=true]", 1)
	c.teacher.Get(c.host).Says("#vote-guard b", "2").Says("#vote-strike b", "0").Says("#turnout", "3 of 3").Count("#play-winner[value=guard]", 1)

	c.vote(c.teacher, c.host, "guard").Goes()
	for who, path := range map[*apptest.Client]string{ann: c.path, c.teacher: c.host} {
		who.Post(path+"/moves", "run", late.Value("run"), "n", "0", "choice", "guard").Is(http.StatusConflict)
	}
	ann.Get(c.path).Says(".says", "stands on guard").Count("[aria-pressed=true]", 0)
	ann.Post("/runs/"+late.Value("run")+"/moves", "n", "1", "move", "strike").Is(http.StatusNotFound)

	// With no phones at all, the teacher clicks the class's answers to the end.
	for _, name := range []string{"capture", "forest"} {
		c.do("vote", "game", name)
		for page := c.teacher.Get(c.host); !page.Has("#ending"); page = c.teacher.Get(c.host) {
			c.vote(c.teacher, c.host, page.Find(".tally").AttrOr("value", "")).Goes()
		}
	}
	c.teacher.Post(c.host+"/vote", "game", "dino").Count("#stage .problem", 0).Says(".next .problem", "can vote in")
}

func TestAVotesAidsShowOnTheProjectorAlone(t *testing.T) {
	t.Parallel()
	c := newClass(t)
	ann := c.join("")
	c.do("vote", "game", "capture")
	key := c.teacher.Get(c.host).Count("#xray, #coach", 0).Find(".switch-xray").AttrOr("value", "")
	on := "?xray=" + key + "&coach=" + key
	c.teacher.Get(c.host + on)
	c.vote(c.teacher, c.host, c.teacher.Get(c.host).Find(".tally").AttrOr("value", "")).Goes()
	c.teacher.Get(c.host).Says("#xray .calls", "Player").Count("#coach", 1)
	ann.Get(c.path+on).Count("#xray, #coach, .tip", 0)

	c.do("vote", "game", "capture")
	c.teacher.Get(c.host).Count("#xray, #coach", 0)
}
