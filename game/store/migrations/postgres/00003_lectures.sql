-- +goose Up
ALTER TABLE rooms ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN hide_votes BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rooms ADD COLUMN begun_by TEXT NOT NULL DEFAULT ''; -- the token of the form that started what is going on
-- The lecture that is going on, or 0, and its slide on show.
ALTER TABLE rooms ADD COLUMN lecture_number BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN slide_id TEXT NOT NULL DEFAULT '';
-- The poll that interrupts whatever is going on, if any.
ALTER TABLE rooms ADD COLUMN aside_lecture BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN aside TEXT NOT NULL DEFAULT '';

ALTER TABLE members ADD COLUMN joined BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN reserved BOOLEAN NOT NULL DEFAULT FALSE; -- until the player's cookie comes back

-- What a room's host has prepared, as JSON.
CREATE TABLE plans (
    room TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    plan TEXT NOT NULL
);

CREATE TABLE lectures (
    room      TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    game      TEXT NOT NULL, -- '' for questions that were asked outside a lesson
    started   BIGINT NOT NULL,
    slides    TEXT NOT NULL, -- their IDs, with spaces between
    left_open BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (room, number)
);

CREATE TABLE polls (
    room     TEXT NOT NULL,
    lecture  BIGINT NOT NULL,
    id       TEXT NOT NULL,
    position BIGINT NOT NULL,
    question TEXT NOT NULL, -- the teacher's own, as JSON, or '' for one of the lesson's
    vote     BIGINT NOT NULL DEFAULT 1,
    phase    TEXT NOT NULL, -- '' until it is asked, then open, bars or answer
    revealed BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (room, lecture, id),
    FOREIGN KEY (room, lecture) REFERENCES lectures (room, number) ON DELETE CASCADE
);

CREATE TABLE answers (
    room    TEXT NOT NULL,
    lecture BIGINT NOT NULL,
    poll    TEXT NOT NULL,
    seat    BIGINT NOT NULL,
    vote    BIGINT NOT NULL,
    choice  TEXT NOT NULL,
    late    BOOLEAN NOT NULL,
    given   BIGINT NOT NULL,
    PRIMARY KEY (room, lecture, poll, seat, vote),
    FOREIGN KEY (room, lecture, poll) REFERENCES polls (room, lecture, id) ON DELETE CASCADE,
    FOREIGN KEY (room, seat) REFERENCES members (room, seat) ON DELETE CASCADE
);

CREATE INDEX answers_by_seat ON answers (room, seat);

-- A lecture that is going on becomes its room's first, with its predictions. Those
-- went by the slides' numbers, and the questions had 2, 4 and 6.
CREATE TABLE numbered_slides (game TEXT NOT NULL, number BIGINT NOT NULL, id TEXT NOT NULL);

INSERT INTO numbered_slides (game, number, id) VALUES
    ('capture', 0, 'idea'), ('capture', 1, 'diagram'), ('capture', 2, 'fast'), ('capture', 3, 'fast-why'),
    ('capture', 4, 'odd'), ('capture', 5, 'odd-why'), ('capture', 6, 'last'), ('capture', 7, 'last-why'),
    ('capture', 8, 'design'), ('capture', 9, 'tests'), ('capture', 10, 'terms'), ('capture', 11, 'exercise'), ('capture', 12, 'checklist'),
    ('forest', 0, 'idea'), ('forest', 1, 'diagram'), ('forest', 2, 'fight'), ('forest', 3, 'fight-why'),
    ('forest', 4, 'burn'), ('forest', 5, 'burn-why'), ('forest', 6, 'shared'), ('forest', 7, 'shared-why'),
    ('forest', 8, 'factory'), ('forest', 9, 'errors'), ('forest', 10, 'terms'), ('forest', 11, 'exercise'), ('forest', 12, 'checklist'),
    ('dino', 0, 'idea'), ('dino', 1, 'diagram'), ('dino', 2, 'change-first'), ('dino', 3, 'change-first-why'),
    ('dino', 4, 'fight-first'), ('dino', 5, 'fight-first-why'), ('dino', 6, 'orphan'), ('dino', 7, 'orphan-why'),
    ('dino', 8, 'stages'), ('dino', 9, 'api'), ('dino', 10, 'terms'), ('dino', 11, 'exercise'), ('dino', 12, 'checklist'),
    ('space', 0, 'idea'), ('space', 1, 'diagram'), ('space', 2, 'spawner'), ('space', 3, 'spawner-why'),
    ('space', 4, 'friend'), ('space', 5, 'friend-why'), ('space', 6, 'foe'), ('space', 7, 'foe-why'),
    ('space', 8, 'questions'), ('space', 9, 'cost'), ('space', 10, 'terms'), ('space', 11, 'exercise'), ('space', 12, 'checklist');

INSERT INTO lectures (room, number, game, started, slides)
SELECT code, 1, lecture, used, string_agg(id, ' ' ORDER BY number)
FROM rooms JOIN numbered_slides ON game = lecture
GROUP BY code, lecture, used;

INSERT INTO polls (room, lecture, id, position, question, phase, revealed)
SELECT code, 1, id, number, '', CASE WHEN number < slide THEN 'answer' WHEN number = slide THEN 'open' ELSE '' END, number < slide
FROM rooms JOIN numbered_slides ON game = lecture
WHERE number IN (2, 4, 6);

INSERT INTO answers (room, lecture, poll, seat, vote, choice, late, given)
SELECT room, 1, id, seat, 1, choice, FALSE, used
FROM predictions JOIN members USING (room, player) JOIN rooms ON code = room
JOIN numbered_slides ON game = lecture AND number = predictions.slide
WHERE number IN (2, 4, 6) AND NOT removed;

UPDATE rooms SET lecture_number = 1, slide_id = coalesce((SELECT id FROM numbered_slides WHERE game = lecture AND number = slide), 'idea')
WHERE lecture <> '';

ALTER TABLE rooms DROP COLUMN slide;
DROP TABLE predictions;
DROP TABLE numbered_slides;
