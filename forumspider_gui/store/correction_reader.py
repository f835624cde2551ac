"""What the window asks about corrections, without loading the analyser."""

from forumspider_gui.store.reader import Reader


class CorrectionReader:
    def __init__(self, reader: Reader) -> None:
        self._rows = reader.rows

    def pages_waiting(self) -> int:
        """Those that are still to be read again."""
        return int(self._rows("SELECT count(*) FROM rereads")[0][0])

    def has_unread_page(self) -> bool:
        """Whether a page is kept on which no posts or products were found: pointing may help."""
        query = """SELECT 1 FROM links WHERE state != 'skipped' AND state = 'failed'
                   AND page_id NOT NULL AND reason LIKE 'No % could be found on this page.'
                   LIMIT 1"""
        return bool(self._rows(query))

    def signs_of_post(self, post_id: int) -> tuple[str | None, str, int] | None:
        """Its id on the site, its fingerprint and its place, by which to find it on its page."""
        rows = self._rows("SELECT site_id, fingerprint, place FROM posts WHERE id = ?", (post_id,))
        return (rows[0][0], rows[0][1], rows[0][2]) if rows else None
