-- +goose Up
-- A deleted run or contest gets the owner 'deleted' at once, and its rows are then
-- removed a few at a time. These indexes find them.
CREATE INDEX runs_by_contest ON runs (contest) WHERE contest <> '';
CREATE INDEX deleted_contests ON contests (owner) WHERE owner = 'deleted';

-- The rest lets a public board be read without reading all its entries.
CREATE INDEX finished_entries ON entries (contest, mode, score DESC, updated) WHERE status <> 'playing';

ALTER TABLE contests ADD COLUMN playing INTEGER NOT NULL DEFAULT 0; -- its unfinished entries

UPDATE contests SET playing = (SELECT count(*) FROM entries WHERE contest = contests.id AND status = 'playing') WHERE kind <> 'round';

-- How many have finished with each score, and in ranges of 64 and 4,096 scores.
CREATE TABLE score_counts (
    contest TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    bits    INTEGER NOT NULL, -- 0, 6 or 12
    mode    TEXT NOT NULL,
    bucket  INTEGER NOT NULL, -- score >> bits
    players INTEGER NOT NULL,
    PRIMARY KEY (contest, bits, mode, bucket)
) STRICT, WITHOUT ROWID;

INSERT INTO score_counts (contest, bits, mode, bucket, players)
SELECT contest, bits, mode, score >> bits, count(*)
FROM entries JOIN contests ON contests.id = contest
CROSS JOIN (SELECT 0 AS bits UNION SELECT 6 UNION SELECT 12) AS levels
WHERE kind <> 'round' AND status <> 'playing'
GROUP BY contest, bits, mode, score >> bits;
