package night

import (
	"strings"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/night"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

func edition(p views.Page, day time.Time) views.Edition {
	number := play.DayNumber(day)
	s := night.Daily(number)
	return views.Edition{Number: number, Twist: LawName(p, s.Twist), Rule: LawRule(p, s, s.Twist)}
}

// Tale is the night's [Line], after a mark for how the knight fared at each stop.
func Tale(p views.Page, n *night.Night) string {
	var marks strings.Builder
	summary, full := n.Summary(), n.Knight().MaxHealth
	for _, visit := range n.Story().Visits[:summary.Done] {
		switch {
		case visit.Health*3 >= full*2:
			marks.WriteString(views.MarkWon)
		case visit.Health*3 >= full:
			marks.WriteString(views.MarkMissed)
		default:
			marks.WriteString(views.MarkLost)
		}
	}
	end := map[game.Status]string{game.Won: "🌅", game.Lost: "💀", game.Retired: views.MarkRetired}[summary.Status]
	return marks.String() + end + " " + strings.TrimSuffix(Line(p, n), ".")
}
