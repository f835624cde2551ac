"""The crawl's tables as they are handed over: a row at a time, all from one moment."""

import json
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from forumspider_gui.store.file import explained
from forumspider_gui.store.reader import POST_ORDER, THREAD_COLUMNS, Reader
from forumspider_gui.urls.actions import without_tokens
from forumspider_gui.urls.normal import public_form

Row = dict[str, Any]

_ADDRESS = re.compile(r"https?://\S+")


class Snapshot:
    """Each query follows an index in its order, so SQLite sorts nothing and memory stays flat."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def threads(self) -> Iterator[Row]:
        for thread in self._db.execute(
            f"SELECT {THREAD_COLUMNS} FROM threads t WHERE t.kept AND t.posts_held ORDER BY t.id"
        ):
            yield dict(thread, url=public_form(thread["url"]))

    def posts(self) -> Iterator[Row]:
        for thread in self.threads():
            posts = self._db.execute(
                f"SELECT * FROM posts WHERE thread_id = ? ORDER BY {POST_ORDER}", (thread["id"],)
            )
            for position, post in enumerate(posts, start=1):
                yield {
                    "id": post["id"],
                    "board": thread["board"],
                    "thread_title": thread["title"],
                    "position": position,
                    "author": post["author"],
                    "date": post["date"],
                    "text": post["text"],
                    "quotes": [
                        {"author": quote["author"], "text": quote["text"]}
                        for quote in json.loads(post["quotes"])
                    ],
                    "signature": post["signature"],
                    "date_text": post["date_text"],
                    "reply_to": post["parent_id"],
                    "deleted": bool(post["deleted"]),
                    "url": public_form(post["url"]),
                    "thread_url": thread["url"],
                    "thread_id": thread["id"],
                    "site_id": post["site_id"],
                }

    def pages(self, page_text: Callable[[bytes, str, str], str]) -> Iterator[Row]:
        """The latest copy of each page. `page_text` takes its bytes, content type and address."""
        # CROSS JOIN keeps pages as the outer loop; the other way round would sort the bodies.
        for page in self._db.execute(
            """SELECT p.* FROM pages p CROSS JOIN links l ON l.id = p.link_id AND l.page_id = p.id
               WHERE p.kind != 'style' ORDER BY p.id"""
        ):
            yield {
                "url": public_form(page["url"]),
                "title": page["title"],
                "kind": page["kind"],
                "status": page["status"],
                # A forum crawl scores threads against the keywords, never pages.
                "relevance": None,
                "relevant": None,
                "fetched_at": page["fetched_at"],
                "text": page_text(zlib.decompress(page["body"]), page["content_type"], page["url"]),
            }

    def links(self) -> Iterator[Row]:
        for link in self._db.execute(
            """SELECT l.url, (SELECT url FROM links WHERE id = l.found_on) AS found_on,
                      l.anchor, l.kind, l.priority, l.state, l.reason
               FROM links l ORDER BY l.id"""
        ):
            found_on = link["found_on"] and public_form(link["found_on"])
            url = without_tokens(public_form(link["url"]))
            # A link's text is often its own address.
            anchor = _ADDRESS.sub(lambda found: public_form(found[0]), link["anchor"])
            yield dict(link, url=url, found_on=found_on, anchor=anchor)


@contextmanager
def snapshot(path: Path) -> Iterator[Snapshot]:
    """The crawl as it is at the first read. The engine may go on writing meanwhile."""
    with Reader(path) as reader, explained(path):
        reader.db.execute("BEGIN")
        yield Snapshot(reader.db)
