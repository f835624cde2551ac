"""The mark that ties a crawl to its watch, and the tables of the watch book.

Schedules and alerts are kept out of the crawl's file: the engine holds that file's lock, and the
file gets passed around.
"""

STEP = """
CREATE TABLE mark (value TEXT NOT NULL);
INSERT INTO mark VALUES (lower(hex(randomblob(16))));
"""

BOOK_STEPS: tuple[str, ...] = (
    """
CREATE TABLE watches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    mark TEXT NOT NULL,
    inode TEXT NOT NULL,
    schedule TEXT,
    rules TEXT NOT NULL,
    counted_from TEXT,
    policy_due TEXT,
    failures INTEGER NOT NULL,
    failed_at TEXT,
    retry_sweep TEXT,
    reported_broken INTEGER NOT NULL,
    last_change INTEGER NOT NULL,
    last_change_seen TEXT NOT NULL
);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    watch_id INTEGER NOT NULL REFERENCES watches ON DELETE CASCADE,
    at TEXT NOT NULL,
    scheduled INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX runs_watch ON runs (watch_id, id);

CREATE TABLE digests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    watch_id INTEGER NOT NULL REFERENCES watches ON DELETE CASCADE,
    key TEXT NOT NULL,
    crawl TEXT NOT NULL,
    made_at TEXT NOT NULL,
    alerts TEXT NOT NULL
);
CREATE INDEX digests_watch ON digests (watch_id, id);

CREATE TABLE deliveries (
    digest_id INTEGER NOT NULL REFERENCES digests ON DELETE CASCADE,
    channel TEXT NOT NULL,
    sent INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    tried_at TEXT,
    problem TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (digest_id, channel)
);
CREATE INDEX deliveries_waiting ON deliveries (channel) WHERE NOT sent;

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID
""",
)
