"""What a crawl holds as it was received, pages and files, and when it received them."""

import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from forumspider_gui.store.files import NOT_FETCHED, keyed
from forumspider_gui.store.selection import Selection

BLOCK_BYTES = 1 << 20


@dataclass(frozen=True, slots=True)
class Received:
    url: str
    status: int
    content_type: str
    date: datetime | None  # as the site gave it; not kept of a file
    fetched_at: datetime
    body: bytes


class Archive:
    def __init__(self, db: sqlite3.Connection, selection: Selection) -> None:
        self._db, self._selection = db, selection

    def pages(self) -> Iterator[Received]:
        """Every copy that is held, the earlier ones and the style sheets too."""
        chosen, values = self._selection.condition("pages", "p")
        for url, status, content_type, date, fetched_at, body in self._db.execute(
            f"""SELECT p.url, p.status, p.content_type, p.date, p.fetched_at, p.body
                FROM pages p WHERE p.kind = 'style' OR {chosen} ORDER BY p.id""",
            values,
        ):
            times = datetime.fromisoformat(date), datetime.fromisoformat(fetched_at)
            yield Received(url, status, content_type, *times, zlib.decompress(body))

    def files(self) -> Iterator[Received]:
        query = """SELECT url, media_type, fetched_at, body
                   FROM files f CROSS JOIN file_bodies b ON b.id = f.body_id WHERE f.id = ?"""
        for file_id in self._file_ids():
            [(url, media_type, fetched_at, body)] = self._db.execute(query, (file_id,))
            yield Received(url, 200, media_type, None, datetime.fromisoformat(fetched_at), body)

    def count(self) -> int:
        chosen, values = self._selection.condition("pages", "p")
        query = f"SELECT count(*) FROM pages p WHERE p.kind = 'style' OR {chosen}"
        return int(self._db.execute(query, values).fetchone()[0]) + len(self._file_ids())

    def blocks(self, path: str) -> Iterator[bytes]:
        """The bytes of the file that a post's `path` names."""
        name = path.rpartition("/")[2]
        digits = name.partition("-")[0]
        [(body_id,)] = self._db.execute(
            "SELECT id FROM file_bodies WHERE digest BETWEEN ?1 AND ?1 || 'g' AND name = ?2",
            (digits, name),
        )
        with self._db.blobopen("file_bodies", "body", body_id, readonly=True) as blob:
            while block := blob.read(BLOCK_BYTES):
                yield block

    def fetch_times(self) -> tuple[str | None, str | None]:
        """Of the oldest copy of a page that is held, and of the last check."""
        [(first, last, checked)] = self._db.execute(
            """SELECT (SELECT fetched_at FROM pages ORDER BY id LIMIT 1),
                      (SELECT fetched_at FROM pages ORDER BY id DESC LIMIT 1),
                      (SELECT max(checked_at) FROM histories)"""
        )
        return first, max(filter(None, (last, checked)), default=None)

    def file_fates(self) -> dict[str, int]:
        """How many files were not kept for each reason, commonest first; under "", those kept."""
        return dict(
            self._db.execute(
                """SELECT iif(body_id IS NULL AND reason = '', ?, reason) AS fate, count(*) AS n
                   FROM files WHERE is_listed GROUP BY fate ORDER BY n DESC""",
                (NOT_FETCHED,),
            ).fetchall()
        )

    def _file_ids(self) -> list[int]:
        if not self._selection:
            query = "SELECT id FROM files WHERE body_id IS NOT NULL ORDER BY id"
            return [file_id for (file_id,) in self._db.execute(query)]
        chosen, values = self._selection.condition("posts", "s")
        posts = f"SELECT s.id, s.files FROM posts s WHERE s.files != '[]' AND {chosen}"
        query = "SELECT id FROM files WHERE key = ? AND body_id IS NOT NULL"
        keys = (key for post in self._db.execute(posts, values) for key, _ in keyed(*post))
        return sorted({file_id for key in keys for (file_id,) in self._db.execute(query, (key,))})
