-- Times are Unix time in microseconds. A table stands after those that it
-- refers to, which is the order in which a backup copies them.

-- +goose Up
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

-- What the server itself must remember across a restart.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    owner    TEXT NOT NULL,
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    seed     TEXT NOT NULL,
    contest  TEXT NOT NULL,
    started  INTEGER NOT NULL,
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

CREATE TABLE parks (
    id      TEXT PRIMARY KEY,
    api_key TEXT NOT NULL UNIQUE,
    owner   TEXT NOT NULL,
    -- Deferred, so that a write can claim the park before it adds the run.
    run     TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE INDEX parks_by_owner ON parks (owner);

-- What each player has met, for the field guide. It outlives their runs.
CREATE TABLE sightings (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    met    INTEGER NOT NULL,
    PRIMARY KEY (player, game, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE nicknames (
    player   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    chosen   INTEGER NOT NULL
) STRICT;

-- The nicknames that the operator has removed, which nobody may choose again.
CREATE TABLE removed_names (
    name_key TEXT PRIMARY KEY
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
    created  INTEGER NOT NULL,
    closes   INTEGER NOT NULL, -- 0 for no set time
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

CREATE TABLE rooms (
    code         TEXT PRIMARY KEY,
    host_key     TEXT NOT NULL,
    created      INTEGER NOT NULL,
    used         INTEGER NOT NULL, -- when its host last did something
    made_locally INTEGER NOT NULL,
    revision     INTEGER NOT NULL DEFAULT 0, -- rises with whatever students must see
    typed_names  INTEGER NOT NULL DEFAULT FALSE,
    locked       INTEGER NOT NULL DEFAULT FALSE,
    hide_ranking INTEGER NOT NULL DEFAULT FALSE,
    -- What is going on: a round's contest, a vote's run, a game's lesson at one
    -- of its slides, or nothing.
    round        TEXT NOT NULL DEFAULT '',
    vote         TEXT NOT NULL DEFAULT '',
    lecture      TEXT NOT NULL DEFAULT '',
    slide        INTEGER NOT NULL DEFAULT 0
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
    removed  INTEGER NOT NULL DEFAULT FALSE,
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

CREATE TABLE predictions (
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    slide  INTEGER NOT NULL,
    player TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (room, slide, player)
) STRICT, WITHOUT ROWID;
