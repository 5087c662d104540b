package capture

import (
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// narrate tells the last few moves in the game's required messages.
func narrate(p views.Page, h *capture.Hunt) []views.Entry {
	return views.Narrate(h.Log(), func(event capture.Event) views.Line {
		line := told(p, event)
		switch s := h.Settings(); {
		case event != capture.Began{}:
		case s.CapturePoints > 0:
			line.Text = line.Text.Then(p.Phrase("capture.aim.points", text.N(s.CapturePoints)))
		case s.ScoreEnergy:
			line.Text = line.Text.Then(p.Phrase("capture.aim"))
		}
		return line
	})
}

func told(p views.Page, event capture.Event) views.Line {
	switch e := event.(type) {
	case capture.Began:
		return p.Say(views.Plain, "capture.welcome")
	case capture.Appeared:
		return p.Say(views.Plain, "capture.appeared")
	case capture.Struck:
		if e.Captured {
			return p.Say(views.Good, "capture.hit."+string(e.Move.Kind))
		}
		return p.Say(views.Plain, "capture.miss."+string(e.Move.Kind))
	case capture.Gained:
		return p.Say(views.Good, "capture.gained", text.N(e.Reward))
	case capture.Fled:
		return p.Say(views.Bad, "capture.fled")
	case capture.Checked:
		if !e.HasEnergy {
			return p.Say(views.Bad, "capture.end.lost")
		}
	case capture.Completed:
		return p.Say(views.Good, "capture.end.won")
	case capture.Stopped:
		return p.Say(views.Plain, "capture.end.retired")
	}
	return views.Line{}
}
