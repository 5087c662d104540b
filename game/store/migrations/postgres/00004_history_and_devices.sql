-- The changes of ../sqlite, in PostgreSQL's types. A test holds the two alike.

-- +goose Up
-- An idle entry has no move but giving up, and comes last whatever its score.
-- Earlier contests have none, and so keep their order.
ALTER TABLE contests ADD COLUMN idle_last BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN idle BOOLEAN NOT NULL DEFAULT FALSE;

DROP INDEX finished_entries;
CREATE INDEX finished_entries ON entries (contest, mode, idle, score DESC, updated) WHERE status <> 'playing';

-- A player's days and challenges are found through their entries.
CREATE INDEX entries_by_player ON entries (player);

ALTER TABLE contests ADD COLUMN answered BIGINT NOT NULL DEFAULT 0; -- when someone last finished

UPDATE contests SET answered = (SELECT coalesce(max(updated), 0) FROM entries WHERE contest = contests.id AND status <> 'playing')
WHERE kind = 'challenge';

-- The link that lets another browser become a player. Each has at most one.
CREATE TABLE device_links (
    player  TEXT PRIMARY KEY,
    token   TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);
