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
    digest TEXT NOT NULL,
    matched TEXT NOT NULL,
    snippet TEXT NOT NULL
);
CREATE INDEX scores_weighted ON scores (vote DESC, objection != '', weighted DESC, id);
CREATE INDEX scores_simple ON scores (vote DESC, objection != '', simple DESC, id);
CREATE INDEX scores_digest ON scores (digest);
"""
