-- +goose Up
-- Whether the room's lessons show their code in Java.
ALTER TABLE rooms ADD COLUMN java BOOLEAN NOT NULL DEFAULT FALSE;
