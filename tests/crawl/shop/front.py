"""What the generated shops share: serving a catalogue through one scheme of addresses."""

import math
from functools import partial
from urllib.parse import parse_qsl, urlsplit

from tests.crawl.shop.goods import BRANDS

PROSE = (
    "<p>We are a family business, and have packed every order by hand since the day we opened."
    " Write to us with any question and we will answer within two working days.</p>"
)


def anchor(url, text, attributes=""):
    return f'<a href="{url.replace("&", "&amp;")}"{attributes}>{text}</a>'


def entries(pairs):
    return "".join(f"<li>{anchor(url, text)}</li>" for url, text in pairs)


class Front:
    """Stands in for a server's `pages`. A parameter that names no page is ignored, as shops do."""

    LISTS_CHILDREN = True
    LANGUAGE = "en"
    START = "/"
    ARTICLES = ()  # addresses and titles of the pages with no products

    def __init__(self, goods, page_size):
        self.goods, self.page_size = goods, page_size
        self.overrides = {}  # by address; "" stands for every page
        self.banner = ""
        self.rebuild()

    def rebuild(self):
        self._routes, self._first_pages = {}, {}
        self._route(self.START, self.home)
        for url, title in self.ARTICLES:
            self._route(url, partial(self.article, title))
        for category in self.goods.categories:
            items = self.goods.within(category, self.lists_children(category))
            self.route_list(self.category_url(category), self.name(category), items, category)
        self.needed = len(self._routes) - len(self.ARTICLES) + len(self.goods.items)
        for url, title, items in self.selections():
            self.route_list(url, title, items)
        for item in self.goods.items:
            for category in (None, *self.goods.categories):
                self._route(self.item_url(item, category), partial(self.product, item))

    def route_list(self, url, title, items, category=None):
        size = self.page_size
        last = max(math.ceil(len(items) / size), 1)
        for number in range(1, last + 1):
            shown = items[(number - 1) * size : number * size]
            pages = {n: self.page_url(url, n) for n in range(1, last + 1)}
            span = (number - 1) * size + 1, (number - 1) * size + len(shown), len(items)
            page = partial(self.listing, url, title, category, shown, number, pages, span)
            self._route(pages[number], page)
            if number == 1:
                self._routes[_key(url)] = self._routes.pop(_key(pages[1]))
                self._first_pages[_key(pages[1])] = _key(url)

    def _route(self, url, page):
        self._routes.setdefault(_key(url), page)

    def get(self, address):
        for key in (address, ""):
            if key in self.overrides and address != "/robots.txt":
                return self.overrides[key]
        path, given = _key(address)
        path, given = self._first_pages.get((path, given), (path, given))
        fitting = [key for key in self._routes if key[0] == path and key[1] <= given]
        best = max(fitting, key=lambda key: len(key[1]), default=None)
        if best is None or (given and not best[1] and path.endswith(".php")):
            return None
        return self._routes[best]()

    def name(self, thing):
        return thing.chinese if self.LANGUAGE == "zh" else thing.english

    def lists_children(self, category):
        return self.LISTS_CHILDREN

    def selections(self):
        return []

    def brands(self):
        for number, brand in enumerate(BRANDS):
            items = [item for item in self.goods.items if item.brand == number and item.is_listed]
            yield number, brand.split()[self.LANGUAGE == "zh"], items

    def reduced(self):
        return [item for item in self.goods.items if item.was and item.is_listed]

    def related(self, item):
        others = self.goods.within(item.categories[0], False)
        return [other for other in others if other is not item][:3]

    def tree(self, categories, depth):
        """Nested menu entries."""
        return "".join(
            f"<li>{anchor(self.category_url(c), self.name(c))}"
            + (f"<ul>{self.tree(c.children, depth - 1)}</ul>" if c.children and depth > 1 else "")
            + "</li>"
            for c in categories
        )

    def crumbs(self, category):
        return [
            (self.category_url(c), self.name(c)) for c in (category.lineage if category else ())
        ]

    def page_url(self, url, number):
        return url if number == 1 else f"{url}{'&' if '?' in url else '?'}page={number}"

    def article(self, title):
        return self.frame(title, f"<h1>{title}</h1>{PROSE * 3}")

    def document(self, title, body, head=""):
        return (
            f'<!doctype html><html lang="{self.LANGUAGE}"><head><meta charset="utf-8">'
            f"<title>{title}</title>{head}</head><body>{self.banner}{body}</body></html>"
        )


def _key(url):
    parts = urlsplit(url)
    return parts.path, frozenset(parse_qsl(parts.query))
