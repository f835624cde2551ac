"""/en/3-kitchen and /en/kettles/41-1-name.html, in two languages, with ?q= facets.

Cards cut long names short, and their prices leave out the tax that the page includes.
"""

from decimal import Decimal

from tests.crawl.shop.front import Front, anchor, entries
from tests.server import redirect

CONTENT = ["Delivery", "Legal Notice", "About us", "Secure payment", "Our values"]


class Numbered(Front):
    ARTICLES = (
        *((f"/en/content/{n}-{t.lower().replace(' ', '-')}", t) for n, t in enumerate(CONTENT, 1)),
        ("/en/stores", "Stores"),
        ("/en/contact-us", "Contact us"),
    )

    def rebuild(self):
        super().rebuild()
        self._route("/en/", self.home)
        self.overrides["/"] = redirect("/en/")

    def category_url(self, category):
        return f"/en/{category.id}-{category.slug}"

    def item_url(self, item, category=None):
        return f"/en/{item.categories[0].slug}/{item.id}-1-{item.slug}.html"

    def selections(self):
        listed = [item for item in self.goods.items if item.is_listed]
        yield "/en/new-products", "New products", listed[::-1]
        yield "/en/prices-drop", "Prices drop", self.reduced()
        for number, name, items in self.brands():
            yield f"/en/brand/{number}-{name.lower()}", name, items

    def frame(self, title, content, category=None, side=""):
        switches = [(f"/fr/{len(title)}-{title.lower().replace(' ', '-')}", "FR")]
        switches += [("?SubmitCurrency=1&id_currency=2", "USD $"), ("/en/my-account", "Sign in")]
        more = [("/en/new-products", "New products"), ("/en/prices-drop", "Prices drop")]
        trail = entries([("/en/", "Home"), *self.crumbs(category)])
        return self.document(
            title,
            f"""<header id="header"><nav class="header-nav"><ul>{entries(switches)}</ul></nav>
            <a href="/en/"><img class="logo" src="/img/logo.png" alt="Hearthware"></a>
            <div class="menu"><ul class="top-menu">{self.tree(self.goods.tops, 3)}</ul></div>
            </header>
            <section id="wrapper"><nav class="breadcrumb"><ol>{trail}</ol></nav>{side}
            <div id="content-wrapper" class="col-md-9">{content}</div></section>
            <footer id="footer"><ul>{entries([*more, *self.ARTICLES])}</ul></footer>""",
        )

    def card(self, item):
        url = self.item_url(item) + "#/1-size-s"
        name = item.english if len(item.english) < 26 else item.english[:22] + "..."
        net = (item.price / Decimal("1.2")).quantize(Decimal("0.01"))
        return f"""<div class="product"><article class="product-miniature">
            {anchor(url, f'<img src="/{item.id}-home/{item.slug}.jpg" alt="{item.english}">')}
            <div class="product-description"><h2 class="product-title">{anchor(url, name)}</h2>
            <span class="price">€{net}</span></div><a class="quick-view" href="#">Quick view</a>
            <div class="variant-links">{anchor(url.replace("-1-", "-2-"), "<span>Black</span>")}
            </div>
            <ul class="product-flags">{"" if item.in_stock else "<li>Out-of-Stock</li>"}</ul>
            </article></div>"""

    def home(self):
        cards = "".join(map(self.card, self.goods.items[:4]))
        featured = f'<h2>Popular Products</h2><div class="products">{cards}</div>'
        return self.frame("Hearthware", f'<section class="featured-products">{featured}</section>')

    def listing(self, url, title, category, items, number, pages, span):
        facets = entries((f"{url}?q=Size-{size}", size) for size in ("S", "M", "L"))
        brands = entries((f"/en/brand/{n}-{name.lower()}", name) for n, name, _ in self.brands())
        side = f"""<div id="left-column" class="col-md-3"><div id="search_filters">
            <ul>{facets}</ul></div>
            <div id="search_filters_brands"><ul>{brands}</ul></div></div>"""
        orders = "".join(anchor(f"{url}?order=product.{by}.asc", by) for by in ("name", "price"))
        numbers = "".join(
            f"<li{' class=current' * (n == number)}>{anchor(to, n)}</li>"
            for n, to in pages.items()
            if abs(n - number) < 2 or n in (1, len(pages))
        )
        if number < len(pages):
            numbers += f"<li>{anchor(pages[number + 1], 'Next', ' rel=next')}</li>"
        body = f"""<div class="sort-by-row">{orders}</div>
            <div class="products row">{"".join(map(self.card, items))}</div>
            <nav class="pagination"><div>Showing {span[0]}-{span[1]} of {span[2]} item(s)</div>
            <ul class="page-list">{numbers}</ul></nav>"""
        empty = "<h4>No products available yet</h4>"
        return self.frame(title, f"<h1>{title}</h1>{body if items else empty}", category, side)

    def product(self, item):
        was = f'<span class="regular-price">€{item.was}</span>' if item.was else ""
        return self.frame(
            item.english,
            f"""<h1>{item.english}</h1><div class="product-prices">{was}
            <div class="current-price"><span>€{item.price}</span></div><div>Tax included</div></div>
            <p>Made to last, in our own workshop, from sound materials.</p>
            <form><button {"" if item.in_stock else "disabled"}>Add to cart</button>
            <span id="product-availability">{"" if item.in_stock else "Out-of-Stock"}</span></form>
            <div class="product-reference"><label>Reference </label><span>{item.sku}</span></div>
            <section class="featured-products"><h2>3 other products in the same category:</h2>
            <div class="products">{"".join(map(self.card, self.related(item)))}</div></section>""",
            item.categories[0],
        )
