package handlers

import (
	"context"
	"encoding/json"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/views"
)

// story tells an entry's run move by move, as far as it counts. A run that has
// been deleted has an empty story.
func (m *mounted[C, M, S]) story(ctx context.Context, p views.Page, entry play.Entry) (story views.Story, err error) {
	_, err = play.Optional(m.table.Replay(ctx, entry.Actor(), entry.Run, entry.Moves, func(move M, after S) {
		beat := m.kit.Tell(p, move, after)
		encoded, _ := json.Marshal(move) // it has just been decoded
		beat.Move, beat.Score = string(encoded), after.Summary().Score
		story = append(story, beat)
	}))
	return story, err
}

// versus sets two finished entries side by side.
func (s *Server) versus(ctx context.Context, p views.Page, game string, entries ...play.Entry) (sides []views.Side, err error) {
	g, _ := s.game(game)
	for _, entry := range entries {
		story, err := g.story(ctx, p, entry)
		if err != nil {
			return nil, err
		}
		sides = append(sides, views.Side{Standing: standing(entry, entries[0].Actor()), Story: story})
	}
	return sides, nil
}
