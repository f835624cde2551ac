"""Each page's visits, and the feed of changes."""

STEP = """
CREATE TABLE visits (
    id INTEGER PRIMARY KEY,
    link_id INTEGER NOT NULL REFERENCES links,
    at TEXT NOT NULL,
    sight TEXT NOT NULL,
    reason TEXT NOT NULL,
    days REAL
);
CREATE INDEX visits_link ON visits (link_id);

CREATE TABLE histories (
    link_id INTEGER PRIMARY KEY REFERENCES links,
    digest TEXT,
    rate REAL,
    watched INTEGER NOT NULL DEFAULT 1,
    checked_at TEXT,
    changed_at TEXT,
    tried_at TEXT NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    trouble TEXT NOT NULL DEFAULT '',
    page_id INTEGER,
    validated TEXT NOT NULL DEFAULT '',
    etag TEXT NOT NULL DEFAULT '',
    last_modified TEXT NOT NULL DEFAULT ''
);
CREATE INDEX histories_trouble ON histories (link_id) WHERE trouble != '';

CREATE TABLE lastmods (
    link_id INTEGER PRIMARY KEY REFERENCES links,
    lastmod TEXT NOT NULL,
    read_at TEXT NOT NULL,
    lastmod_at_check TEXT
);

CREATE TABLE sitemap_trials (
    host TEXT PRIMARY KEY,
    hits INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    alarms INTEGER NOT NULL
) WITHOUT ROWID;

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
