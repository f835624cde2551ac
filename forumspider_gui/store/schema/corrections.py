"""What the user has pointed out about layouts."""

STEP = """
ALTER TABLE products ADD COLUMN columns TEXT NOT NULL DEFAULT '{}';

CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    host TEXT NOT NULL,
    rule TEXT NOT NULL,
    made_at TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE rereads (
    id INTEGER PRIMARY KEY,
    correction_id INTEGER NOT NULL REFERENCES corrections ON DELETE CASCADE,
    page_id INTEGER NOT NULL,
    is_undoing INTEGER NOT NULL
);

CREATE TABLE overruled (
    correction_id INTEGER NOT NULL REFERENCES corrections ON DELETE CASCADE,
    link_id INTEGER NOT NULL,
    held TEXT NOT NULL,
    PRIMARY KEY (correction_id, link_id)
) WITHOUT ROWID;
"""
