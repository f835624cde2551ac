"""The full-text indexes, which hold no text, and the triggers that note what they have missed.

The triggers are plain SQL, so any SQLite tool can write the file. A row of a `stale_` table has
the text that its index was last given, which FTS5 needs to take an entry out, or NULL if none.
"""

from dataclasses import dataclass

APART = "\x1f"  # between two fields of a row, so that no phrase runs from one into the next


@dataclass(frozen=True)
class Source:
    table: str
    index: str
    columns: str  # those that `text` is made of
    text: str  # SQL


POSTS = Source("posts", "post_words", "text", "text")
PRODUCTS = Source(
    "products",
    "product_words",
    "name, sku, gtin, shop, description, specifications, columns",
    """name || char(31) || sku || char(31) || gtin || char(31) || shop || char(31) || description
       || char(31) || coalesce((SELECT group_concat(atom, char(31))
           FROM json_tree('[' || specifications || ',' || columns || ']')), '')""",
)
PAGES = Source("page_texts", "page_words", "title, text", "title || char(31) || text")


def _indexed(source: Source) -> str:
    table = source.table

    # INSERT OR IGNORE would not do: a trigger takes on the conflict rule of what fires it.
    def note(row_id: str, text: str) -> str:
        return f"""INSERT INTO stale_{table} SELECT id, {text} FROM {table} WHERE id = {row_id}
                   AND NOT EXISTS (SELECT 1 FROM stale_{table} WHERE id = {row_id});"""

    return f"""
CREATE VIRTUAL TABLE {source.index} USING fts5(words, content='', columnsize=0, tokenize='ascii');
CREATE TABLE stale_{table} (id INTEGER PRIMARY KEY, old TEXT);
INSERT INTO stale_{table} SELECT id, NULL FROM {table};
CREATE TRIGGER {table}_replacing BEFORE INSERT ON {table} BEGIN {note("new.id", source.text)} END;
CREATE TRIGGER {table}_added AFTER INSERT ON {table} BEGIN {note("new.id", "NULL")} END;
CREATE TRIGGER {table}_editing BEFORE UPDATE OF id, {source.columns} ON {table}
    BEGIN {note("old.id", source.text)} END;
CREATE TRIGGER {table}_renumbered AFTER UPDATE OF id ON {table} BEGIN {note("new.id", "NULL")} END;
CREATE TRIGGER {table}_deleting BEFORE DELETE ON {table} BEGIN {note("old.id", source.text)} END;
"""


def _note_thread(thread_id: str) -> str:
    return f"""INSERT INTO stale_threads SELECT id, title FROM threads WHERE id = {thread_id}
               AND NOT EXISTS (SELECT 1 FROM stale_threads WHERE id = {thread_id});"""


# A title is indexed with its thread's first post, which `openers` names.
STEP = f"""
CREATE TABLE page_texts (
    id INTEGER PRIMARY KEY REFERENCES links,
    title TEXT NOT NULL,
    text TEXT NOT NULL
);
{"".join(map(_indexed, (POSTS, PRODUCTS, PAGES)))}
CREATE INDEX threads_held ON threads (board_id, kept, posts_held);
CREATE TABLE openers (thread_id INTEGER PRIMARY KEY, post_id INTEGER NOT NULL);
CREATE INDEX openers_post ON openers (post_id);
CREATE TABLE stale_threads (id INTEGER PRIMARY KEY, old TEXT NOT NULL);
INSERT INTO stale_threads SELECT id, title FROM threads;
CREATE TRIGGER threads_replacing BEFORE INSERT ON threads BEGIN {_note_thread("new.id")} END;
CREATE TRIGGER threads_editing BEFORE UPDATE OF title ON threads BEGIN {_note_thread("old.id")} END;
CREATE TRIGGER threads_deleting BEFORE DELETE ON threads BEGIN {_note_thread("old.id")} END;
CREATE TRIGGER posts_joined AFTER INSERT ON posts BEGIN {_note_thread("new.thread_id")} END;
CREATE TRIGGER posts_left AFTER DELETE ON posts BEGIN {_note_thread("old.thread_id")} END;
CREATE TRIGGER posts_moved AFTER UPDATE OF id, thread_id, page_number, place ON posts
    BEGIN {_note_thread("old.thread_id")} {_note_thread("new.thread_id")} END;
"""
