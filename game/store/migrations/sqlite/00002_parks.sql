-- +goose Up
CREATE TABLE parks (
    id      TEXT PRIMARY KEY,
    api_key TEXT NOT NULL UNIQUE,
    owner   TEXT NOT NULL,
    -- Deferred, so that a write can claim the park before it adds the run.
    run     TEXT NOT NULL UNIQUE REFERENCES runs (id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE INDEX parks_by_owner ON parks (owner);
