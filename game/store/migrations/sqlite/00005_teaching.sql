-- +goose Up
-- What each player has met, for the field guide. It outlives their runs.
CREATE TABLE sightings (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, game, name)
) STRICT, WITHOUT ROWID;

-- What the server itself must remember across a restart.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

ALTER TABLE rooms ADD COLUMN made_locally INTEGER NOT NULL DEFAULT 0;
-- A third thing that can be going on: a game's lesson, at one of its slides.
ALTER TABLE rooms ADD COLUMN lecture TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN slide INTEGER NOT NULL DEFAULT 0;

CREATE TABLE predictions (
    room   TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    slide  INTEGER NOT NULL,
    player TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (room, slide, player)
) STRICT, WITHOUT ROWID;
