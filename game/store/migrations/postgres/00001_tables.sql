-- The tables of ../sqlite, in PostgreSQL's types. A test holds the two alike.

-- +goose Up
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BYTEA NOT NULL
);

-- What the server itself must remember across a restart.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    owner    TEXT NOT NULL,
    game     TEXT NOT NULL,
    version  BIGINT NOT NULL,
    seed     TEXT NOT NULL,
    contest  TEXT NOT NULL,
    started  BIGINT NOT NULL,
    -- What the moves so far have led to, for lists.
    updated  BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    size     BIGINT NOT NULL,
    mode     TEXT NOT NULL,
    status   TEXT NOT NULL,
    score    BIGINT NOT NULL,
    done     BIGINT NOT NULL,
    total    BIGINT NOT NULL,
    assisted BOOLEAN NOT NULL,
    settings TEXT NOT NULL
);

CREATE INDEX runs_by_owner ON runs (owner);

CREATE TABLE moves (
    run  TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    n    BIGINT NOT NULL, -- how many moves came before
    move TEXT NOT NULL,
    PRIMARY KEY (run, n)
);

CREATE TABLE parks (
    id      TEXT PRIMARY KEY,
    api_key TEXT NOT NULL UNIQUE,
    owner   TEXT NOT NULL,
    -- Deferred, so that a write can claim the park before it adds the run.
    run     TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);

CREATE INDEX parks_by_owner ON parks (owner);

-- What each player has met, for the field guide. It outlives their runs.
CREATE TABLE sightings (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    met    BIGINT NOT NULL,
    PRIMARY KEY (player, game, name)
);

CREATE TABLE nicknames (
    player   TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    chosen   BIGINT NOT NULL
);

-- The nicknames that the operator has removed, which nobody may choose again.
CREATE TABLE removed_names (
    name_key TEXT PRIMARY KEY
);

CREATE TABLE replays (
    token TEXT PRIMARY KEY,
    run   TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE
);

CREATE TABLE contests (
    id       TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    origin   TEXT NOT NULL UNIQUE,
    owner    TEXT NOT NULL,
    topic    TEXT NOT NULL,
    created  BIGINT NOT NULL,
    closes   BIGINT NOT NULL, -- 0 for no set time
    game     TEXT NOT NULL,
    version  BIGINT NOT NULL,
    seed     TEXT NOT NULL,
    settings TEXT NOT NULL
);

-- An entry copies its run's summary, since it outlives the run and stands
-- still once the contest has closed.
CREATE TABLE entries (
    contest  TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player   TEXT NOT NULL,
    run      TEXT NOT NULL,
    updated  BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    mode     TEXT NOT NULL,
    status   TEXT NOT NULL,
    score    BIGINT NOT NULL,
    done     BIGINT NOT NULL,
    total    BIGINT NOT NULL,
    assisted BOOLEAN NOT NULL,
    PRIMARY KEY (contest, player)
);

CREATE TABLE rooms (
    code         TEXT PRIMARY KEY,
    host_key     TEXT NOT NULL,
    created      BIGINT NOT NULL,
    used         BIGINT NOT NULL, -- when its host last did something
    made_locally BOOLEAN NOT NULL,
    revision     BIGINT NOT NULL DEFAULT 0, -- rises with whatever students must see
    typed_names  BOOLEAN NOT NULL DEFAULT FALSE,
    locked       BOOLEAN NOT NULL DEFAULT FALSE,
    hide_ranking BOOLEAN NOT NULL DEFAULT FALSE,
    -- What is going on: a round's contest, a vote's run, a game's lesson at one
    -- of its slides, or nothing.
    round        TEXT NOT NULL DEFAULT '',
    vote         TEXT NOT NULL DEFAULT '',
    lecture      TEXT NOT NULL DEFAULT '',
    slide        BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE hosts (
    player TEXT NOT NULL,
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    PRIMARY KEY (player, room)
);

CREATE TABLE members (
    room     TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    player   TEXT NOT NULL,
    seat     BIGINT NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    removed  BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (room, player),
    UNIQUE (room, seat),
    UNIQUE (room, name_key)
);

CREATE INDEX members_by_player ON members (player);

CREATE TABLE rounds (
    contest TEXT PRIMARY KEY REFERENCES contests (id) ON DELETE CASCADE,
    room    TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number  BIGINT NOT NULL,
    UNIQUE (room, number)
);

CREATE TABLE votes (
    run    TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    n      BIGINT NOT NULL,
    player TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (run, n, player)
);

CREATE TABLE predictions (
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    slide  BIGINT NOT NULL,
    player TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (room, slide, player)
);
