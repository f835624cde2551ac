"""Look into a shop crawl: its products, their prices over time and across shops, and its classes."""

from forumspider_gui.store.reader import Reader

# Why the last try at the page of the product `p` did not check it; NULL if it did.
CHECK_FAILURE = """coalesce(
    (SELECT reason FROM links WHERE id = p.link_id AND state = 'failed' AND NOT p.removed),
    (SELECT trouble FROM histories WHERE link_id = p.link_id AND trouble != '' AND NOT p.removed)
)"""


class ShopReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def product_count(self) -> int:
        """Those on sale, not the removed."""
        query = "SELECT count(*) FROM products WHERE NOT removed AND NOT dismissed"
        return int(self._reader.rows(query)[0][0])
