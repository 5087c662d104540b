package classroom

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/handlers/catalog"
	"github.com/menagerie-arcade/menagerie/handlers/web"
	"github.com/menagerie-arcade/menagerie/views"
	view "github.com/menagerie-arcade/menagerie/views/classroom"
)

// Debriefs remembers what the latest closed rounds' students did first, since
// working that out replays every one of their runs.
type Debriefs struct {
	cache *lru.Cache[string, []view.Opening]
}

// NewDebriefs returns debriefs of which none has been worked out yet.
func NewDebriefs() Debriefs {
	cache, _ := lru.New[string, []view.Opening](100) // fails only for a size below 1
	return Debriefs{cache: cache}
}

// openings counts the first choices in a closed round's results.
func (d Debriefs) openings(ctx context.Context, p views.Page, g *catalog.Game, results []room.Result) ([]view.Opening, error) {
	if g.Ballot == nil {
		return nil, nil // only a game that can be voted on has first moves worth counting
	}
	key := web.Fingerprint(p.Code, results)
	if openings, known := d.cache.Get(key); known {
		return openings, nil
	}
	var stories []views.Story
	for _, result := range results {
		story, err := g.Story(ctx, p, result.Entry)
		if err != nil {
			return nil, err
		}
		stories = append(stories, story)
	}
	openings := view.Openings(stories)
	d.cache.Add(key, openings)
	return openings, nil
}
