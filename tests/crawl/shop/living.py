"""A generated shop that a test can change between crawls, with the crawl of it."""

from collections import Counter

from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.run import obey, prepare, run
from forumspider_gui.export import open_rows
from forumspider_gui.store.facts import Sort, Sweep
from forumspider_gui.store.project import Project
from forumspider_gui.urls.normal import normal_form
from tests.crawl.shop.goods import Goods


class LivingShop:
    def __init__(self, server, path, front, size, page_size, seed=1):
        self.server, self.path = server, path
        self.goods = Goods(size, seed)
        self.front = server.pages = front(self.goods, page_size)
        self._changes_seen = 0

    def crawl(self, *addresses, max_pages=None):
        urls = " ".join(self.server.origin + address for address in addresses or ["/"])
        prepare(self.path, urls, delay=0, mode=Sort.SHOP)
        return self.run(max_pages=max_pages)

    def recrawl(self, sweep=Sweep.LISTS):
        return self.run(revisit=sweep)

    def run(self, **options):
        self.front.rebuild()
        self.server.log.clear()
        return run(self.path, **options)

    def order(self, name, address, value):
        with Project(self.path) as project:
            link = project.frontier.find(normal_form(self.server.origin + address))
        obey(self.path, Order(name, link.id, value))

    @property
    def fetched(self):
        return [address for address in self.server.log if address != "/robots.txt"]

    def rows(self, table):
        with open_rows(self.path, table) as rows:
            return list(rows)

    def product(self, item):
        [row] = [row for row in self.rows("products") if row["name"] == self.front.name(item)]
        return row

    def link(self, address):
        return next(row for row in self.rows("links") if row["url"] == self.server.origin + address)

    def held(self):
        return Counter(
            (row["name"], row["price"], row["availability"] != "OutOfStock")
            for row in self.rows("products")
            if not row["removed"]
        )

    def truth(self, items=None):
        items = self.goods.items if items is None else items
        return Counter((self.front.name(item), str(item.price), item.in_stock) for item in items)

    def changes(self):
        """Those since the last call."""
        rows = self.rows("changes")[self._changes_seen :]
        self._changes_seen += len(rows)
        return Counter((row["kind"], row["title"], row["old"], row["new"]) for row in rows)

    def expected(self, changes):
        return Counter((kind, self.front.name(item), old, new) for kind, item, old, new in changes)
