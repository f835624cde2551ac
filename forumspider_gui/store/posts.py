"""Posts, each stored once under its identity, however often and wherever it is met."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict

from forumspider_gui.page.posts import Post
from forumspider_gui.page.text import letters
from forumspider_gui.store.frontier import now

DISTINCTIVE_LENGTH = 80  # nobody happens to write so long a text twice in one thread


def fingerprint(post: Post) -> str:
    words = f"{post.author}\n{letters(post.text) or post.text}"
    return hashlib.blake2b(words.encode(), digest_size=8).hexdigest()


def identity(post: Post) -> str:
    """The same on every visit, for comparing pages; a relative date is left out."""
    return f"{post.site_id}:{fingerprint(post)}:{post.date if post.date_is_exact else ''}"


class Posts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def save(
        self, thread_id: int, page_id: int, page_number: int, url: str, posts: Sequence[Post]
    ) -> None:
        """Store one page's posts. Saving the same copy of a page again corrects its reading."""
        ids: list[int] = []
        for place, post in enumerate(posts):
            known = self._find(thread_id, page_id, page_number, post, ids)
            values: dict[str, object] = {
                "thread_id": thread_id,
                "page_id": page_id,
                "page_number": page_number,
                "place": place,
                "site_id": post.site_id,
                "fingerprint": fingerprint(post),
                "url": f"{url}#{post.fragment}" if post.fragment else url,
                "parent_id": None if post.parent is None else ids[post.parent],
                "author": post.author,
                "date": post.date.isoformat() if post.date else None,
                "date_is_exact": post.date_is_exact,
                "date_text": post.date_text,
                "text": post.text,
                "quotes": json.dumps([asdict(quote) for quote in post.quotes], ensure_ascii=False),
                "signature": post.signature,
            }
            ids.append(self._update(known, values) if known else self._insert(values))
        self._drop_misread(page_id, ids)
        self._db.execute(
            """UPDATE threads SET posts_held = (SELECT count(*) FROM posts WHERE thread_id = ?)
               WHERE id = ?""",
            (thread_id, thread_id),
        )

    def _find(
        self, thread_id: int, page_id: int, page_number: int, post: Post, taken: Sequence[int]
    ) -> sqlite3.Row | None:
        print_ = fingerprint(post)
        date = post.date.isoformat() if post.date else None
        by_id = "SELECT * FROM posts WHERE thread_id = ? AND site_id = ?"
        for row in self._rows(by_id, thread_id, post.site_id):
            # Some sites number posts by their place on the page, so an id alone is not proof.
            is_dated = post.date_is_exact and row["date_is_exact"]
            same_date, same_page = (
                is_dated and row["date"] == date,
                row["page_number"] == page_number,
            )
            same_words, same_author = row["fingerprint"] == print_, row["author"] == post.author
            if row["id"] not in taken and (
                row["page_id"] == page_id
                or (same_date and (same_author or row["text"] == post.text))
                or (same_words and (same_page or not is_dated))
                or (same_author and same_page and not is_dated)
            ):
                return row
        by_words = "SELECT * FROM posts WHERE thread_id = ? AND fingerprint = ? ORDER BY id"
        for row in self._rows(by_words, thread_id, print_):
            if row["id"] in taken:
                continue
            if row["page_id"] == page_id:
                return row
            # One person may well say "thanks" twice: then the dates, or the pages, differ.
            is_dated = post.date_is_exact and row["date_is_exact"]
            is_same = row["date"] == date if is_dated else row["page_number"] == page_number
            is_distinctive = not is_dated and len(post.text) > DISTINCTIVE_LENGTH
            # Two ids on one copy's page are two posts, but ids by place shift after a deletion.
            has_other_id = row["site_id"] and post.site_id and not (is_dated or is_distinctive)
            if (is_same or is_distinctive) and not has_other_id:
                return row
        return None

    def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._db.execute(query, values).fetchall()

    def _insert(self, values: dict[str, object]) -> int:
        names = ", ".join(values)
        marks = ", ".join(":" + name for name in values)
        [(post_id,)] = self._db.execute(
            f"INSERT INTO posts ({names}) VALUES ({marks}) RETURNING id", values
        )
        return int(post_id)

    def _update(self, row: sqlite3.Row, values: dict[str, object]) -> int:
        post_id = int(row["id"])
        if row["page_id"] != values["page_id"]:
            is_opening = row["page_number"] <= 1 and row["place"] == 0
            if is_opening and row["page_number"] < values["page_number"]:
                return post_id  # shown again at the top of every page
            if not values["date_is_exact"] and row["date"]:
                # "3 hours ago" was nearer the truth than today's "2 days ago".
                for name in ("date", "date_is_exact", "date_text"):
                    del values[name]
            if row["text"] != values["text"]:
                self._db.execute(
                    """INSERT INTO revisions (post_id, page_id, text, quotes, replaced_at)
                       VALUES (?, ?, ?, ?, ?)""",
                    (post_id, row["page_id"], row["text"], row["quotes"], now()),
                )
        changes = ", ".join(f"{name} = :{name}" for name in values)
        self._db.execute(f"UPDATE posts SET {changes} WHERE id = :id", values | {"id": post_id})
        return post_id

    def _drop_misread(self, page_id: int, kept: Sequence[int]) -> None:
        """What an earlier reading of these very bytes took for posts, and a better one does not."""
        self._db.execute(
            """DELETE FROM posts WHERE page_id = ? AND id NOT IN (SELECT value FROM json_each(?))
               AND NOT EXISTS (SELECT 1 FROM revisions WHERE post_id = posts.id)""",
            (page_id, json.dumps(kept)),
        )
