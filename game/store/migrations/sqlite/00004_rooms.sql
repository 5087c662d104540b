-- +goose Up
CREATE TABLE rooms (
    code         TEXT PRIMARY KEY,
    host_key     TEXT NOT NULL,
    created      INTEGER NOT NULL,
    revision     INTEGER NOT NULL DEFAULT 0, -- rises with whatever students must see
    typed_names  INTEGER NOT NULL DEFAULT 0,
    locked       INTEGER NOT NULL DEFAULT 0,
    hide_ranking INTEGER NOT NULL DEFAULT 0,
    -- What is going on: a round's contest, a vote's run, or neither.
    round        TEXT NOT NULL DEFAULT '',
    vote         TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE hosts (
    player TEXT NOT NULL,
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    room     TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    player   TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    removed  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, player),
    UNIQUE (room, seat),
    UNIQUE (room, name_key)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_player ON members (player);

CREATE TABLE rounds (
    contest TEXT PRIMARY KEY REFERENCES contests (id) ON DELETE CASCADE,
    room    TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    UNIQUE (room, number)
) STRICT;

CREATE TABLE votes (
    run    TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    n      INTEGER NOT NULL,
    player TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (run, n, player)
) STRICT, WITHOUT ROWID;
