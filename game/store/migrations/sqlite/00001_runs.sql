-- +goose Up
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    owner    TEXT NOT NULL,
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    seed     TEXT NOT NULL,
    started  INTEGER NOT NULL, -- Unix time in microseconds
    -- What the moves so far have led to, for lists.
    updated  INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    status   TEXT NOT NULL,
    score    INTEGER NOT NULL,
    done     INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    settings TEXT NOT NULL
) STRICT;

CREATE INDEX runs_by_owner ON runs (owner);

CREATE TABLE moves (
    run  TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    n    INTEGER NOT NULL, -- how many moves came before
    move TEXT NOT NULL,
    PRIMARY KEY (run, n)
) STRICT, WITHOUT ROWID;
