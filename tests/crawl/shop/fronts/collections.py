"""Overlapping /collections/x with tags below them, and no list of everything.

A product is at /products/y and at /collections/x/products/y. No page has a trail or a SKU.
"""

from tests.crawl.shop.front import Front, anchor, entries

TAGS = ["steel", "copper", "enamel", "handmade", "gift"]


class Collections(Front):
    LISTS_CHILDREN = False
    ARTICLES = (
        ("/pages/our-makers", "Our makers"),
        ("/pages/stockists", "Stockists"),
        ("/pages/size-guide", "Size guide"),
        ("/pages/wholesale", "Wholesale"),
        ("/pages/sustainability", "Sustainability"),
        ("/blogs/journal", "Journal"),
        ("/policies/refund-policy", "Refund policy"),
    )

    def category_url(self, category):
        return f"/collections/{category.slug}"

    def item_url(self, item, category=None):
        return f"{self.category_url(category) if category else ''}/products/{item.slug}"

    def selections(self):
        yield "/collections/staff-picks", "Staff picks", self.goods.items[::5]
        yield "/collections/sale", "Sale", self.reduced()
        for category in self.goods.categories:
            for place, tag in enumerate(TAGS):
                items = self.goods.within(category, False)[place::3]
                yield f"{self.category_url(category)}/{tag}", category.english, items

    def frame(self, title, content, head=""):
        more = [("/collections/staff-picks", "Staff picks"), ("/collections/sale", "Sale")]
        icons = [("/search", "Search"), ("/account/login", "Log in"), ("/cart", "Cart")]
        return self.document(
            f"{title} – Hearthware",
            f"""<div class="announcement-bar">Free shipping over £50</div>
            <header class="site-header">
            <a href="/" class="site-header__logo">Hearthware</a>
            <nav><ul>{self.tree(self.goods.tops, 3)}{entries(more)}</ul></nav>
            <ul>{entries(icons)}</ul>
            </header><main>{content}</main><footer><ul>{entries(self.ARTICLES)}</ul></footer>""",
            head,
        )

    def _price(self, item):
        was = f'<s class="price-item--regular">£{item.was}</s>' if item.was else ""
        return f'<div class="price">{was} <span class="price-item">£{item.price}</span></div>'

    def card(self, item, category=None):
        inner = f"""<img src="/cdn/{item.slug}_300x300.jpg" alt="">
            <div class="card__title">{item.english}</div>{self._price(item)}
            {"" if item.in_stock else '<span class="badge">Sold out</span>'}"""
        return f'<li class="grid__item">{anchor(self.item_url(item, category), inner)}</li>'

    def home(self):
        cards = "".join(map(self.card, self.goods.items[:4]))
        return self.frame("Home", f'<h2>Loved this week</h2><ul class="grid">{cards}</ul>')

    def listing(self, url, title, category, items, number, pages, span):
        base = "/".join(url.split("/")[:3])
        tags = entries((f"{base}/{tag}", tag.title()) for tag in TAGS) if items else ""
        ways = [
            (pages[n], text) for n, text in ((number - 1, "←"), (number + 1, "→")) if n in pages
        ]
        cards = "".join(self.card(item, category) for item in items)
        return self.frame(
            title,
            f"""<h1>{title}</h1><ul class="subnav">{tags}</ul>
            {anchor(url + "?sort_by=price-ascending", "Price, low to high")}
            <ul class="grid">{cards}</ul>
            {"" if items else "<p>Sorry, there are no products here</p>"}
            <ul class="pagination">{entries(ways)}<li>Page {number} of {len(pages)}</li></ul>""",
        )

    def product(self, item):
        button = (
            "<button>Add to cart</button>"
            if item.in_stock
            else "<button disabled>Sold out</button>"
        )
        return self.frame(
            item.english,
            f"""<div class="product-single"><img src="/cdn/{item.slug}_900x.jpg" alt="">
            <h1>{item.english}</h1>{self._price(item)}<form action="/cart/add">{button}</form>
            <div class="rte">Made to last, in our own workshop, from sound materials.</div></div>
            <div class="product-recommendations"><h2>You may also like</h2>
            <ul class="grid">{"".join(map(self.card, self.related(item)))}</ul></div>""",
            f'<link rel="canonical" href="{self.item_url(item)}">',
        )
