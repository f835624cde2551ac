"""The post streams of Discourse topics."""

STEP = """
CREATE TABLE streams (
    thread_id INTEGER NOT NULL REFERENCES threads ON DELETE CASCADE,
    site_id INTEGER NOT NULL,
    number INTEGER,
    reply_number INTEGER,
    post_id INTEGER REFERENCES posts ON DELETE SET NULL,
    is_wanted INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (thread_id, site_id)
) WITHOUT ROWID;
CREATE INDEX streams_number ON streams (thread_id, number);
CREATE INDEX streams_post ON streams (post_id);
"""
