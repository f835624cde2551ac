"""Facts, the frontier, raw pages, and a forum's records."""

STEP = """
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE sites (host TEXT PRIMARY KEY, knowledge TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE links (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    host TEXT NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    priority INTEGER NOT NULL,
    found_on INTEGER REFERENCES links,
    anchor TEXT NOT NULL,
    route TEXT NOT NULL,
    pattern TEXT,
    item TEXT,
    board_id INTEGER REFERENCES boards,
    thread_id INTEGER REFERENCES threads,
    page_number INTEGER,
    counts TEXT,
    contents TEXT,
    page_id INTEGER,
    status INTEGER,
    temporary INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0,
    checked_at TEXT
);
CREATE INDEX links_queued ON links (host, priority DESC, id) WHERE state = 'queued';
CREATE INDEX links_wanted ON links (state, priority DESC, id, kind) WHERE state != 'skipped';
CREATE INDEX links_item ON links (host, item) WHERE item IS NOT NULL;
CREATE INDEX links_thread ON links (thread_id, page_number) WHERE thread_id IS NOT NULL;
CREATE INDEX links_board ON links (board_id, thread_id, page_number) WHERE board_id IS NOT NULL;
CREATE INDEX links_title ON links (board_id, anchor) WHERE route = 'row';
CREATE INDEX links_pattern ON links (host, pattern, board_id) WHERE state = 'queued';
CREATE INDEX links_contents ON links (contents) WHERE contents IS NOT NULL;
-- With these, the start and the end of a run need no pass over every address.
CREATE INDEX links_entry ON links (route) WHERE route = 'seed' OR route = 'door' OR route = 'trail';
CREATE INDEX links_temporary ON links (id) WHERE temporary;
CREATE INDEX links_stale ON links (id) WHERE stale;
CREATE INDEX links_lists ON links (id) WHERE thread_id IS NULL AND page_number NOT NULL;
CREATE INDEX links_counts ON links (thread_id, host, counts)
    WHERE thread_id NOT NULL AND counts NOT NULL;

CREATE TABLE pages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    link_id INTEGER NOT NULL REFERENCES links,
    url TEXT NOT NULL,
    status INTEGER NOT NULL,
    content_type TEXT NOT NULL,
    date TEXT NOT NULL,
    fetched_at TEXT NOT NULL,
    title TEXT NOT NULL,
    kind TEXT NOT NULL,
    read_with TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX pages_link ON pages (link_id);
CREATE INDEX pages_reading ON pages (read_with, kind, link_id) WHERE read_with != '';

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    parent_id INTEGER REFERENCES boards,
    is_index INTEGER NOT NULL,
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    paging_end TEXT
);
CREATE INDEX boards_title ON boards (title);
CREATE INDEX boards_parent ON boards (parent_id);

CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    board_id INTEGER REFERENCES boards,
    title TEXT NOT NULL,
    url TEXT NOT NULL,
    opening TEXT,
    read_with TEXT,
    kept INTEGER NOT NULL,
    posts_stated INTEGER,
    posts_held INTEGER NOT NULL DEFAULT 0,
    paging_end TEXT
);
CREATE INDEX threads_board ON threads (board_id);
CREATE INDEX threads_opening ON threads (opening);

CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    thread_id INTEGER NOT NULL REFERENCES threads,
    page_id INTEGER NOT NULL REFERENCES pages,
    first_page_id INTEGER,
    page_number INTEGER NOT NULL,
    place INTEGER NOT NULL,
    site_id TEXT,
    fingerprint TEXT NOT NULL,
    url TEXT NOT NULL,
    parent_id INTEGER REFERENCES posts ON DELETE SET NULL,
    author TEXT NOT NULL,
    date TEXT,
    date_is_exact INTEGER NOT NULL,
    date_text TEXT NOT NULL,
    text TEXT NOT NULL,
    quotes TEXT NOT NULL,
    signature TEXT NOT NULL,
    withheld INTEGER NOT NULL DEFAULT 0,
    columns TEXT NOT NULL DEFAULT '{}',
    files TEXT NOT NULL DEFAULT '[]',
    deleted INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX posts_order ON posts (thread_id, page_number, place);
CREATE INDEX posts_site_id ON posts (thread_id, site_id) WHERE site_id IS NOT NULL;
CREATE INDEX posts_fingerprint ON posts (thread_id, fingerprint);
CREATE INDEX posts_date ON posts (thread_id, date, deleted);
CREATE INDEX posts_page ON posts (page_id);
CREATE INDEX posts_parent ON posts (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    post_id INTEGER NOT NULL REFERENCES posts,
    page_id INTEGER NOT NULL REFERENCES pages,
    text TEXT NOT NULL,
    quotes TEXT NOT NULL,
    replaced_at TEXT NOT NULL
);
CREATE INDEX revisions_post ON revisions (post_id);
CREATE INDEX revisions_page ON revisions (page_id);
"""
