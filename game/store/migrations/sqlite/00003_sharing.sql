-- +goose Up
CREATE TABLE nicknames (
    player TEXT PRIMARY KEY,
    name   TEXT NOT NULL
) STRICT;

CREATE TABLE replays (
    token TEXT PRIMARY KEY,
    run   TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE
) STRICT;

CREATE TABLE contests (
    id       TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    origin   TEXT NOT NULL UNIQUE,
    owner    TEXT NOT NULL,
    topic    TEXT NOT NULL,
    closes   INTEGER NOT NULL, -- Unix time in microseconds, or 0 for no set time
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    seed     TEXT NOT NULL,
    settings TEXT NOT NULL
) STRICT;

-- An entry copies its run's summary, since it outlives the run and stands
-- still once the contest has closed.
CREATE TABLE entries (
    contest  TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player   TEXT NOT NULL,
    run      TEXT NOT NULL,
    updated  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    status   TEXT NOT NULL,
    score    INTEGER NOT NULL,
    done     INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE runs ADD COLUMN contest TEXT NOT NULL DEFAULT '';
