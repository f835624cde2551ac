"""Posts, each stored once under its identity, however often and wherever it is met."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from forumspider_gui.page.posts import Post
from forumspider_gui.store.facts import Facts
from forumspider_gui.store.frontier import now
from forumspider_gui.store.identity import Copy, fingerprint, match
from forumspider_gui.urls.normal import public_form

_HAS_NO_REVISIONS = "NOT EXISTS (SELECT 1 FROM revisions WHERE post_id = posts.id)"


class Posts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def save(self, copy: Copy, posts: Sequence[Post]) -> None:
        """Store one page's posts. Saving the same copy of a page again corrects its reading."""
        earlier = Facts(self._db).visit().last_earlier_page
        if copy.page_id > earlier:
            self._save_latest(copy, posts, earlier)
        elif self._has_posts_after(copy.thread_id, earlier):
            self._correct(copy, posts)
        else:
            self._save_latest(copy, posts, 0)  # this visit has not come to the thread yet
        self._db.execute(
            """UPDATE threads SET posts_held = (SELECT count(*) FROM posts WHERE thread_id = ?)
               WHERE id = ?""",
            (copy.thread_id, copy.thread_id),
        )

    def first(self, thread_id: int) -> dict[str, object] | None:
        query = "SELECT * FROM posts WHERE thread_id = ? AND page_number = 1 AND place = 0"
        row = self._db.execute(query, (thread_id,)).fetchone()
        return dict(row) if row else None

    def copies(self, thread_id: int) -> list[Copy]:
        """The pages from which a thread's posts were read, oldest first."""
        rows = self._db.execute(
            """SELECT p.id, l.page_number, p.url FROM pages p JOIN links l ON l.id = p.link_id
               WHERE p.id IN (SELECT page_id FROM posts WHERE thread_id = ?)
               AND +l.page_number IS NOT NULL ORDER BY p.id""",
            (thread_id,),
        )
        return [Copy(thread_id, page, number, public_form(url)) for page, number, url in rows]

    def _has_posts_after(self, thread_id: int, page_id: int) -> bool:
        query = "SELECT 1 FROM posts WHERE thread_id = ? AND +page_id > ?"
        return self._db.execute(query, (thread_id, page_id)).fetchone() is not None

    def _save_latest(self, copy: Copy, posts: Sequence[Post], earlier: int) -> None:
        known = match(copy, posts, self._candidates(copy, posts), earlier)
        ids: list[int] = []
        for place, post in enumerate(posts):
            values = _reading(copy, post) | {
                "thread_id": copy.thread_id,
                "page_id": copy.page_id,
                "page_number": copy.page_number,
                "place": place,
                "parent_id": None if post.parent is None else ids[post.parent],
            }
            row = known.get(place)
            if row is None:
                ids.append(self._insert(values | {"first_page_id": copy.page_id}))
                continue
            ids.append(row["id"])
            if row["page_id"] > earlier and row["page_number"] < copy.page_number:
                continue  # it is shown again, and belongs where it stands first
            if row["page_id"] != copy.page_id:
                self._keep_revision(row, values)
            if row["page_id"] <= earlier:
                self._close_gap(row, copy.page_number, place, earlier)
            self._update(row, values, copy)
        self._drop_misread(copy.page_id, ids)
        if ids and copy.page_number == 1:
            self._drop_echoes(ids[0])

    def _correct(self, copy: Copy, posts: Sequence[Post]) -> None:
        """A copy that a later visit has overtaken has a say only on the posts it still holds."""
        rows = self._db.execute("SELECT * FROM posts WHERE page_id = ?", (copy.page_id,)).fetchall()
        for place, row in match(copy, posts, rows, copy.page_id).items():
            self._update(row, _reading(copy, posts[place]), copy)

    def _candidates(self, copy: Copy, posts: Sequence[Post]) -> list[sqlite3.Row]:
        return self._db.execute(
            """SELECT * FROM posts WHERE id IN (
                   SELECT id FROM posts WHERE page_id = :page
                   UNION SELECT id FROM posts WHERE thread_id = :thread
                       AND page_number BETWEEN :number - 1 AND :number + 1
                   UNION SELECT id FROM posts WHERE thread_id = :thread AND site_id IS NOT NULL
                       AND site_id IN (SELECT value FROM json_each(:ids))
                   UNION SELECT id FROM posts WHERE thread_id = :thread
                       AND fingerprint IN (SELECT value FROM json_each(:prints))
               ) ORDER BY page_number < :number, page_number, place, id""",
            {
                "page": copy.page_id,
                "thread": copy.thread_id,
                "number": copy.page_number,
                "ids": json.dumps([post.site_id for post in posts]),
                "prints": json.dumps([fingerprint(post) for post in posts]),
            },
        ).fetchall()

    def _insert(self, values: dict[str, Any]) -> int:
        names = ", ".join(values)
        marks = ", ".join(":" + name for name in values)
        [(post_id,)] = self._db.execute(
            f"INSERT INTO posts ({names}) VALUES ({marks}) RETURNING id", values
        )
        return int(post_id)

    def _update(self, row: sqlite3.Row, values: dict[str, Any], copy: Copy) -> None:
        if row["date"] and not values["date_is_exact"] and row["first_page_id"] != copy.page_id:
            # "3 hours ago" was nearer the truth than today's "2 days ago".
            values = {name: value for name, value in values.items() if not name.startswith("date")}
        changes = ", ".join(f"{name} = :{name}" for name in values)
        self._db.execute(f"UPDATE posts SET {changes} WHERE id = :id", values | {"id": row["id"]})

    def _keep_revision(self, row: sqlite3.Row, values: dict[str, Any]) -> None:
        if (row["text"], row["quotes"]) != (values["text"], values["quotes"]):
            self._db.execute(
                """INSERT INTO revisions (post_id, page_id, text, quotes, replaced_at)
                   VALUES (?, ?, ?, ?, ?)""",
                (row["id"], row["page_id"], row["text"], row["quotes"], now()),
            )

    def _close_gap(self, row: sqlite3.Row, page_number: int, place: int, earlier: int) -> None:
        """A post that moves up passes those that have left the site. They stay in front of it."""
        old, new = (row["page_number"], row["place"]), (page_number, place)
        if new < old:
            self._db.execute(
                """UPDATE posts SET page_number = ?, place = ? WHERE thread_id = ?
                   AND (page_number, place) > (?, ?) AND (page_number, place) <= (?, ?)
                   AND +id < ? AND +page_id <= ?""",
                (*new, row["thread_id"], *new, *old, row["id"], earlier),
            )

    def _drop_misread(self, page_id: int, kept: Sequence[int]) -> None:
        """What an earlier reading of these very bytes took for posts, and a better one does not."""
        self._db.execute(
            f"""DELETE FROM posts WHERE page_id = ? AND {_HAS_NO_REVISIONS}
                AND id NOT IN (SELECT value FROM json_each(?))""",
            (page_id, json.dumps(kept)),
        )

    def _drop_echoes(self, opening_id: int) -> None:
        """Later pages that were read first could not know their top post for the opening one."""
        self._db.execute(
            f"""DELETE FROM posts WHERE {_HAS_NO_REVISIONS} AND id IN (
                    SELECT echo.id FROM posts opening JOIN posts echo USING (thread_id, fingerprint)
                    WHERE opening.id = ? AND +echo.page_number > 1 AND echo.place = 0
                    AND echo.site_id IS opening.site_id AND echo.date_text = opening.date_text
                )""",
            (opening_id,),
        )


def _reading(copy: Copy, post: Post) -> dict[str, Any]:
    return {
        "site_id": post.site_id,
        "fingerprint": fingerprint(post),
        "url": f"{copy.url}#{post.fragment}" if post.fragment else copy.url,
        "author": post.author,
        "date": post.date.isoformat() if post.date else None,
        "date_is_exact": post.date_is_exact,
        "date_text": post.date_text,
        "text": post.text,
        "quotes": json.dumps([asdict(quote) for quote in post.quotes], ensure_ascii=False),
        "signature": post.signature,
    }
