"""Images and attachments, and the secret from which a crawl's pseudonyms are made."""

STEP = """
CREATE TABLE file_bodies (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    media_type TEXT NOT NULL,
    size INTEGER NOT NULL,
    body BLOB NOT NULL
);

CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    host TEXT NOT NULL,
    referer TEXT NOT NULL,
    name TEXT NOT NULL,
    is_image INTEGER NOT NULL,
    is_priced INTEGER NOT NULL,
    is_listed INTEGER NOT NULL DEFAULT 1,
    is_due INTEGER NOT NULL DEFAULT 1,
    body_id INTEGER REFERENCES file_bodies,
    reason TEXT NOT NULL DEFAULT '',
    is_final INTEGER NOT NULL DEFAULT 0,
    over_mb INTEGER NOT NULL DEFAULT 0,
    fetched_at TEXT
);
CREATE INDEX files_due ON files (host, reason != '', id) WHERE is_due;
CREATE INDEX posts_files ON posts (id) WHERE files != '[]';

CREATE TABLE pseudonym_secret (secret BLOB NOT NULL);
INSERT INTO pseudonym_secret VALUES (randomblob(32));
"""
