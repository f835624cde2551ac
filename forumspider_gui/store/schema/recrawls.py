"""What a forum's recrawl compares with, and how far it has come."""

STEP = """
ALTER TABLE links ADD COLUMN is_news INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN walked_page INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN is_settled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN is_bumped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN reach REAL;
ALTER TABLE boards ADD COLUMN cut_at REAL;
ALTER TABLE threads ADD COLUMN posts_deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE threads ADD COLUMN visit_start INTEGER NOT NULL DEFAULT 0;
ALTER TABLE threads ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN seen_page INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET seen_page = page_id;
INSERT INTO histories (link_id, digest, checked_at, tried_at)
    SELECT id, contents, checked_at, checked_at FROM links
    WHERE contents IS NOT NULL AND checked_at IS NOT NULL;
UPDATE facts SET value = json_set(value, '$.mode', 'forum') WHERE name = 'settings';

CREATE TABLE glances (
    link_id INTEGER NOT NULL REFERENCES links,
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    signs TEXT NOT NULL,
    since_page INTEGER NOT NULL,
    seen_page INTEGER NOT NULL,
    reads INTEGER NOT NULL,
    active REAL,
    horizon REAL,
    PRIMARY KEY (link_id, board_id)
);
CREATE INDEX glances_board ON glances (board_id, active);

CREATE TABLE walks (
    thread_id INTEGER PRIMARY KEY REFERENCES threads ON DELETE CASCADE,
    way TEXT NOT NULL,
    start INTEGER NOT NULL,
    expected INTEGER,
    expects_news INTEGER NOT NULL DEFAULT 0,
    steps_back INTEGER NOT NULL DEFAULT 0,
    last_page INTEGER,
    is_new INTEGER NOT NULL DEFAULT 0,
    is_unlisted INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE findings (
    id INTEGER PRIMARY KEY,
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    old TEXT
);
CREATE INDEX findings_post ON findings (post_id);
"""
