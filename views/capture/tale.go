package capture

import (
	"strings"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/capture"
	"github.com/menagerie-arcade/menagerie/views"
)

// Tale tells how many creatures of an expedition were captured and how many fled,
// but not which.
func Tale(_ views.Page, h *capture.Hunt) string {
	summary, captured := h.Summary(), len(h.Catches())
	marks := strings.Repeat(views.MarkWon, captured) + strings.Repeat(views.MarkMissed, summary.Done-captured)
	if summary.Done >= summary.Total {
		return marks
	}
	end := views.MarkLost
	if summary.Status == game.Retired {
		end = views.MarkRetired
	}
	return marks + end + strings.Repeat(views.MarkUnreached, summary.Total-summary.Done-1)
}
