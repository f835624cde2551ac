"""Each page's visits, and the feed of changes."""

STEP = """
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    subject INTEGER,
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    old TEXT,
    new TEXT,
    seen_at TEXT NOT NULL
);
CREATE INDEX changes_subject ON changes (kind, subject);
"""
