"""Categories, products and articles all live at /some-words.html.

One top category is a page of tiles, one lists its children's products, and filters abound.
"""

from tests.crawl.shop.front import Front, anchor, entries
from tests.crawl.shop.goods import slug

TITLES = ["Who we are", "Trade enquiries", "Care guide", "Our workshop", "Gift wrapping", "Press"]


class Flat(Front):
    ARTICLES = tuple((f"/{slug(title)}.html", title) for title in TITLES)

    def lists_children(self, category):
        return category.english != "Outdoor"

    def category_url(self, category):
        return f"/{category.slug}.html"

    def item_url(self, item, category=None):
        return f"/{item.slug}.html"

    def page_url(self, url, number):
        return url if number == 1 else f"{url}?p={number}"

    def frame(self, title, content, category=None, side=""):
        account = [("/customer/account/login/", "Sign In"), ("/checkout/cart/", "My Cart")]
        account += [("/stores/store/redirect/___store/de/", "Deutsch")]
        trail = entries([("/", "Home"), *self.crumbs(category)[:-1]])
        return self.document(
            title,
            f"""<header class="page-header"><ul class="header links">{entries(account)}</ul>
            <a class="logo" href="/"><img src="/logo.svg" alt=""></a></header>
            <nav class="navigation"><ul>{self.tree(self.goods.tops, 1)}{entries(self.ARTICLES[:1])}
            </ul></nav>
            <div class="breadcrumbs"><ul>{trail}<li><strong>{title}</strong></li></ul></div>
            <main><div class="columns"><div class="column main">{content}</div>{side}</div></main>
            <footer class="page-footer"><ul>{entries(self.ARTICLES)}</ul></footer>""",
        )

    def _price(self, item):
        price = f'<span class="price">€{item.price}</span>'
        if item.was:
            price = f"""<span class="special-price"><span class="price-label">Special Price</span>
                {price}</span><span class="old-price"><span class="price-label">Regular Price</span>
                <span class="price">€{item.was}</span></span>"""
        return f'<div class="price-box">{price}</div>'

    def card(self, item):
        url = self.item_url(item)
        buy = (
            "<button>Add to Cart</button>"
            if item.in_stock
            else '<div class="stock">Out of stock</div>'
        )
        return f"""<li class="item product"><div class="product-item-info">
            {anchor(url, f'<img src="/media/{item.id}.jpg" alt="{item.english}">')}
            <div class="details"><strong class="product-item-name">{anchor(url, item.english)}
            </strong>
            {anchor(url + "#reviews", "2 Reviews")}{self._price(item)}{buy}
            <a href="#" class="towishlist">Add to Wish List</a></div></div></li>"""

    def home(self):
        return self.frame("Home Page", "<h1>Things that last</h1><p>Welcome to our workshop.</p>")

    def listing(self, url, title, category, items, number, pages, span):
        heading = f'<h1 class="page-title">{title}</h1>'
        if not items and category.children:
            tiles = "".join(
                f"<div>{anchor(self.category_url(c), f'<img src=t.jpg>{c.english}')}</div>"
                for c in category.children
            )
            return self.frame(title, heading + tiles, category)
        filters = [(f"{url}?material={n}", f"Material {n}") for n in range(5)]
        filters += [(f"{url}?price={n}0-{n + 1}0", f"€{n}0.00 - €{n}9.99") for n in range(4)]
        side = f"""<div class="sidebar"><div class="block filter"><dl class="filter-options">
            <dt>Category</dt><dd><ol>{self.tree(category.children, 1)}</ol></dd>
            <dt>Material</dt><dd><ol>{entries(filters)}</ol></dd></dl></div></div>"""
        numbers = "".join(
            f'<li class="item current"><strong>{n}</strong></li>'
            if n == number
            else entries([(to, n)])
            for n, to in pages.items()
            if abs(n - number) < 3
        )
        if number < len(pages):
            numbers += entries([(pages[number + 1], "Next")])
        body = f"""<div class="toolbar">{anchor(url + "?product_list_mode=list", "List")}
            <p>Items {span[0]}-{span[1]} of {span[2]}</p></div>
            <ol class="products list">{"".join(map(self.card, items))}</ol>
            <div class="pages"><ul class="pages-items">{numbers}</ul></div>"""
        empty = "<div>We can't find products matching the selection.</div>"
        return self.frame(title, heading + (body if items else empty), category, side)

    def product(self, item):
        stock = "In stock" if item.in_stock else "Out of stock"
        return self.frame(
            item.english,
            f"""<div class="product-info-main"><h1 class="page-title">{item.english}</h1>
            {self._price(item)}<div class="stock">{stock}</div>
            <div class="sku"><strong>SKU</strong> <div class="value">{item.sku}</div></div>
            {"<form><button>Add to Cart</button></form>" if item.in_stock else ""}</div>
            <div class="description">Made to last, in our own workshop, from sound materials.</div>
            <div class="block related"><strong>Related Products</strong>
            <ol>{"".join(map(self.card, self.related(item)))}</ol></div>""",
        )
