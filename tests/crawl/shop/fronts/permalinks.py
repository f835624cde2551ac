"""A shop inside a blog: /shop/, /product-category/x/page/2/ and ?add-to-cart= links.

The home page shows only posts, and the categories appear only beside the lists.
"""

from tests.crawl.shop.front import PROSE, Front, anchor, entries

POSTS = [
    (f"/a-week-in-the-workshop-{word}/", f"A week in the workshop: {word}") for word in "abcdef"
]


class Permalinks(Front):
    ARTICLES = (*POSTS, ("/sample-page/", "Sample Page"), ("/category/uncategorized/", "Notes"))

    def category_url(self, category):
        return f"/product-category/{'/'.join(c.slug for c in category.lineage)}/"

    def item_url(self, item, category=None):
        return f"/product/{item.slug}/"

    def page_url(self, url, number):
        return f"{url}page/{number}/"

    def selections(self):
        yield "/shop/", "Shop", [item for item in self.goods.items if item.is_listed]
        for _, name, items in self.brands():
            yield f"/product-tag/{name.lower()}/", name, items

    def frame(self, title, content, category=None, side=""):
        menu = [("/", "Home"), ("/cart/", "Cart"), ("/checkout/", "Checkout")]
        menu += [("/my-account/", "My account"), self.ARTICLES[-2], ("/shop/", "Shop")]
        trail = " / ".join(anchor(*crumb) for crumb in [("/", "Home"), *self.crumbs(category)[:-1]])
        return self.document(
            f"{title} – Hearthware",
            f"""<header class="site-header"><div class="site-title">{anchor("/", "Hearthware")}
            </div>
            <nav><ul class="menu">{entries(menu)}</ul></nav></header>
            <nav class="breadcrumb">{trail} / {title}</nav><main class="site-main">{content}</main>
            <div id="secondary" class="widget-area">{side}<div class="widget">
            <ul>{entries(POSTS[:5])}
            {entries([self.ARTICLES[-1], ("/feed/", "Entries feed"), ("/wp-login.php", "Log in")])}
            </ul></div></div><footer>© Hearthware</footer>""",
        )

    def _price(self, item):
        def amount(value):
            return f'<span class="amount"><bdi><span>$</span>{value}</bdi></span>'

        if item.was:
            return f"<del>{amount(item.was)}</del> <ins>{amount(item.price)}</ins>"
        return amount(item.price)

    def card(self, item):
        url = self.item_url(item)
        inner = f"""<img src="/uploads/{item.id}-324x324.jpg" alt="">
            <h2 class="loop-product__title">{item.english}</h2>
            <span class="price">{self._price(item)}</span>"""
        buy = (f"?add-to-cart={item.id}", "Add to cart") if item.in_stock else (url, "Read more")
        return f"""<li class="product {"instock" if item.in_stock else "outofstock"}">
            {anchor(url, inner)}{anchor(*buy, ' class="button" rel="nofollow"')}</li>"""

    def home(self):
        posts = "".join(f"<article><h2>{anchor(*post)}</h2>{PROSE}</article>" for post in POSTS)
        return self.frame("Hearthware", posts)

    def listing(self, url, title, category, items, number, pages, span):
        numbers = "".join(
            f'<li><span aria-current="page">{n}</span></li>' if n == number else entries([(to, n)])
            for n, to in pages.items()
            if abs(n - number) < 4 or n > len(pages) - 3
        )
        if number < len(pages):
            numbers += f"<li>{anchor(pages[number + 1], '→', ' class=next')}</li>"
        tags = "".join(
            anchor(f"/product-tag/{name.lower()}/", name) for _, name, _ in self.brands()
        )
        filters = [(f"{url}?filter_color={c}", c) for c in ("red", "blue")]
        filters += [(f"{url}?rating_filter=5", "Rated 5")]
        side = f"""<div class="widget widget_product_categories">
            <ul>{self.tree(self.goods.tops, 3)}</ul>
            </div><div class="widget widget_layered_nav"><ul>{entries(filters)}</ul></div>
            <div class="tagcloud">{tags}</div>"""
        body = f"""<p class="result-count">Showing {span[0]}–{span[1]} of {span[2]} results</p>
            <ul class="products columns-3">{"".join(map(self.card, items))}</ul>
            <nav class="pagination"><ul class="page-numbers">{numbers}</ul></nav>"""
        empty = "<p>No products were found matching your selection.</p>"
        return self.frame(title, f"<h1>{title}</h1>{body if items else empty}", category, side)

    def product(self, item):
        buy = "<form class=cart><button>Add to cart</button></form>"
        category = item.categories[0]
        return self.frame(
            item.english,
            f"""<div class="product"><div class="summary">
            <h1 class="product_title">{item.english}</h1>
            <p class="price">{self._price(item)}</p>
            {buy if item.in_stock else '<p class="stock out-of-stock">Out of stock</p>'}
            <div class="product_meta"><span>SKU: <span class="sku">{item.sku}</span></span>
            <span>Category: {anchor(self.category_url(category), category.english)}</span></div>
            </div>
            <h2>Description</h2><p>Made to last, in our own workshop, from sound materials.</p>
            <section class="related products"><h2>Related products</h2>
            <ul class="products">{"".join(map(self.card, self.related(item)))}</ul></section>
            </div>""",
        )
