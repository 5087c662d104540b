package store

import (
	"context"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/game/room"
)

// CastVote implements [room.Store].
func (db *DB) CastVote(_ context.Context, run game.RunID, n int, player game.PlayerID, choice string) error {
	return db.writer.write(func(tx *tx) error {
		return tx.must(play.ErrStale, `INSERT INTO votes (run, n, player, choice) SELECT id, moves, $3, $4 FROM runs WHERE id = $1 AND moves = $2
			ON CONFLICT (run, n, player) DO UPDATE SET choice = $4`, run, n, player, choice)
	})
}

// Votes implements [room.Store].
func (db *DB) Votes(ctx context.Context, code room.Code, run game.RunID, n int) (map[game.PlayerID]string, error) {
	return db.choices(ctx, `SELECT player, choice FROM votes JOIN members USING (player)
		WHERE room = $1 AND run = $2 AND n = $3 AND NOT removed`, code, run, n)
}

// choices reads rows of a player and what they chose.
func (db *DB) choices(ctx context.Context, query string, args ...any) (map[game.PlayerID]string, error) {
	votes := map[game.PlayerID]string{}
	scan := func(row scanner) (player game.PlayerID, err error) {
		var choice string
		err = row.Scan(&player, &choice)
		votes[player] = choice
		return player, err
	}
	_, err := all(ctx, db, scan, query, args...)
	return votes, err
}

// VoteOf implements [room.Store].
func (db *DB) VoteOf(ctx context.Context, run game.RunID, n int, player game.PlayerID) (string, error) {
	return one(ctx, db, scanText, `SELECT choice FROM votes WHERE run = $1 AND n = $2 AND player = $3`, run, n, player)
}
