"""A shop's lists, its products and their prices. A visit is counted from 1, the first crawl."""

STEP = """
CREATE TABLE places (
    id INTEGER PRIMARY KEY REFERENCES links,
    shop TEXT NOT NULL,
    is_whole INTEGER NOT NULL,
    is_selection INTEGER NOT NULL,
    is_news INTEGER NOT NULL,
    hops INTEGER NOT NULL,
    shelf_id INTEGER,
    product_id INTEGER,
    onward TEXT NOT NULL,
    asked_visit INTEGER NOT NULL,
    read_visit INTEGER NOT NULL
);
CREATE INDEX places_shelf ON places (shelf_id) WHERE shelf_id IS NOT NULL;
CREATE INDEX places_product ON places (product_id) WHERE product_id IS NOT NULL;
CREATE INDEX places_read ON places (shop, read_visit);

CREATE TABLE shelves (
    id INTEGER PRIMARY KEY REFERENCES links,
    shop TEXT NOT NULL,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    parent_id INTEGER,
    is_seed INTEGER NOT NULL,
    is_selection INTEGER NOT NULL,
    is_watched INTEGER NOT NULL,
    extent TEXT NOT NULL,
    visit INTEGER NOT NULL,
    opening TEXT NOT NULL,
    pages INTEGER NOT NULL,
    last_page INTEGER,
    stated INTEGER,
    repeats INTEGER NOT NULL,
    resume_url TEXT NOT NULL,
    resume_page INTEGER NOT NULL
);
CREATE INDEX shelves_opening ON shelves (shop, opening);

CREATE TABLE products (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    shop TEXT NOT NULL,
    link_id INTEGER NOT NULL REFERENCES links,
    url TEXT NOT NULL,
    tail TEXT NOT NULL,
    name TEXT NOT NULL,
    sku TEXT NOT NULL,
    gtin TEXT NOT NULL,
    price TEXT,
    list_price TEXT,
    currency TEXT,
    availability TEXT,
    image TEXT NOT NULL,
    description TEXT NOT NULL,
    specifications TEXT NOT NULL,
    rating REAL,
    review_count INTEGER,
    card_name TEXT NOT NULL,
    card_image TEXT NOT NULL,
    has_page_price INTEGER NOT NULL,
    had_button INTEGER NOT NULL,
    is_shut INTEGER NOT NULL,
    first_visit INTEGER NOT NULL,
    seen_visit INTEGER NOT NULL,
    read_visit INTEGER NOT NULL,
    delisted_visit INTEGER NOT NULL,
    gone_visit INTEGER NOT NULL,
    is_doubted INTEGER NOT NULL,
    is_news INTEGER NOT NULL,
    was_announced INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    dismissed INTEGER NOT NULL,
    is_kept INTEGER NOT NULL,
    checked_at TEXT
);
CREATE INDEX products_tail ON products (shop, tail);
CREATE INDEX products_sku ON products (shop, sku);

CREATE TABLE shelvings (
    id INTEGER PRIMARY KEY,
    shelf_id INTEGER NOT NULL REFERENCES shelves,
    link_id INTEGER NOT NULL REFERENCES links,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    visit INTEGER NOT NULL,
    price TEXT,
    list_price TEXT,
    currency TEXT,
    availability TEXT,
    wording TEXT NOT NULL,
    has_button INTEGER NOT NULL,
    UNIQUE (shelf_id, link_id)
);
CREATE INDEX shelvings_product ON shelvings (product_id);

CREATE TABLE observations (
    id INTEGER PRIMARY KEY,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    price TEXT,
    list_price TEXT,
    currency TEXT,
    availability TEXT,
    source TEXT NOT NULL,
    visit INTEGER NOT NULL,
    seen_at TEXT NOT NULL
);
CREATE INDEX observations_product ON observations (product_id);

CREATE TABLE yields (
    shop TEXT NOT NULL,
    pattern TEXT NOT NULL,
    is_selection INTEGER NOT NULL,
    fruitful INTEGER NOT NULL,
    barren INTEGER NOT NULL,
    PRIMARY KEY (shop, pattern, is_selection)
) WITHOUT ROWID;

CREATE TABLE class_rules (
    host TEXT NOT NULL,
    pattern TEXT NOT NULL,
    judged TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (host, pattern, judged)
) WITHOUT ROWID;

CREATE TABLE matches (
    product_id INTEGER PRIMARY KEY REFERENCES products ON DELETE CASCADE,
    group_id INTEGER NOT NULL,
    basis TEXT NOT NULL
);
CREATE INDEX matches_group ON matches (group_id);

CREATE TABLE match_votes (
    first_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    second_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    is_same INTEGER NOT NULL,
    PRIMARY KEY (first_id, second_id)
) WITHOUT ROWID;
CREATE INDEX match_votes_second ON match_votes (second_id);
"""
