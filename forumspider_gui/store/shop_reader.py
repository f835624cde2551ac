"""Look into a shop crawl: its products, their prices over time and across shops, and its classes."""

from forumspider_gui.store.reader import Reader


class ShopReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def product_count(self) -> int:
        """Those on sale, not the removed."""
        query = "SELECT count(*) FROM products WHERE NOT removed AND NOT dismissed"
        return int(self._reader.rows(query)[0][0])
