package store

import (
	"context"
	"time"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

// TurnTo implements [room.LectureStore].
func (db *DB) TurnTo(_ context.Context, code room.Code, slide int) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrStale, `UPDATE rooms SET slide = $2, revision = revision + 1, used = $3 WHERE code = $1 AND lecture <> ''`,
			code, slide, time.Now().UnixMicro())
	})
}

// Predict implements [room.LectureStore].
func (db *DB) Predict(_ context.Context, at room.Room, player game.PlayerID, choice string) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrStale, `INSERT INTO predictions (room, slide, player, choice)
			SELECT code, slide, $4, $5 FROM rooms WHERE code = $1 AND lecture = $2 AND slide = $3
			ON CONFLICT (room, slide, player) DO UPDATE SET choice = $5`, at.Code, at.Lecture, at.Slide, player, choice)
	})
}

// Predictions implements [room.LectureStore].
func (db *DB) Predictions(ctx context.Context, code room.Code, slide int) (map[game.PlayerID]string, error) {
	return db.choices(ctx, `SELECT player, choice FROM predictions JOIN members USING (room, player)
		WHERE room = $1 AND slide = $2 AND NOT removed`, code, slide)
}

// PredictionOf implements [room.LectureStore].
func (db *DB) PredictionOf(ctx context.Context, code room.Code, slide int, player game.PlayerID) (string, error) {
	return one(ctx, db, scanText, `SELECT choice FROM predictions WHERE room = $1 AND slide = $2 AND player = $3`, code, slide, player)
}
