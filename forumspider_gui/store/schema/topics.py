"""A topic crawl's scores and link graph."""

STEP = """
CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    link_id INTEGER NOT NULL UNIQUE REFERENCES links,
    weighted REAL NOT NULL,
    simple REAL NOT NULL,
    objection TEXT NOT NULL,
    vote INTEGER NOT NULL DEFAULT 0,
    title TEXT NOT NULL,
    address TEXT NOT NULL,
    digest TEXT NOT NULL,
    steady_digest TEXT NOT NULL,
    matched TEXT NOT NULL,
    snippet TEXT NOT NULL
);
CREATE INDEX scores_weighted ON scores (vote DESC, objection != '', weighted DESC, id);
CREATE INDEX scores_simple ON scores (vote DESC, objection != '', simple DESC, id);
CREATE INDEX scores_digest ON scores (digest);
CREATE INDEX scores_address ON scores (address);

CREATE TABLE memories (
    link_id INTEGER PRIMARY KEY REFERENCES links,
    in_mind INTEGER NOT NULL,
    visit BLOB NOT NULL
);
CREATE INDEX memories_in_mind ON memories (link_id) WHERE in_mind;

CREATE TABLE retried (link_id INTEGER PRIMARY KEY REFERENCES links);

CREATE TABLE agenda (link_id INTEGER PRIMARY KEY REFERENCES links);
"""
