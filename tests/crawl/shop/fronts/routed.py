"""Every page is index.php?route=…, and a product's address repeats the path that led to it.

A parent lists only its own products. Cards show no stock.
"""

from tests.crawl.shop.front import Front, anchor, entries


def route(name):
    return f"/index.php?route={name}"


INFORMATION = ["About Us", "Delivery Information", "Privacy Policy", "Our Promise"]


class Routed(Front):
    LISTS_CHILDREN = False
    ARTICLES = (
        *(
            (route(f"information/information&information_id={n}"), t)
            for n, t in enumerate(INFORMATION)
        ),
        (route("information/contact"), "Contact Us"),
        (route("account/voucher"), "Gift Certificates"),
        (route("account/return/add"), "Returns"),
        (route("affiliate/login"), "Affiliate"),
    )

    def rebuild(self):
        super().rebuild()
        self._route(route("common/home"), self.home)
        self._route(route("product/manufacturer"), self.brand_index)

    def _path(self, category):
        return "_".join(str(each.id) for each in category.lineage)

    def category_url(self, category):
        return route(f"product/category&path={self._path(category)}")

    def item_url(self, item, category=None):
        path = f"&path={self._path(category)}" if category else ""
        return route(f"product/product{path}&product_id={item.id}")

    def _brand_url(self, number):
        return route(f"product/manufacturer/info&manufacturer_id={number}")

    def selections(self):
        brands = [(self._brand_url(n), name, items) for n, name, items in self.brands()]
        return [*brands, (route("product/special"), "Special Offers", self.reduced())]

    def frame(self, title, content, category=None, side=""):
        top = [("account/account", "My Account"), ("account/wishlist", "Wish List (0)")]
        top += [("checkout/cart", "Shopping Cart"), ("checkout/checkout", "Checkout")]
        extras = [(route("product/manufacturer"), "Brands"), (route("product/special"), "Specials")]
        trail = [(route("common/home"), '<i class="fa fa-home"></i>'), *self.crumbs(category)]
        return self.document(
            title,
            f"""<nav id="top"><ul>{entries((route(r), t) for r, t in top)}</ul></nav>
            <header><div id="logo">{anchor(route("common/home"), "Hearthware")}</div>
            <div id="cart"><button>0 item(s) - $0.00</button></div></header>
            <nav id="menu"><ul class="nav navbar-nav">{self.tree(self.goods.tops, 2)}</ul></nav>
            <div class="container"><ul class="breadcrumb">{entries(trail)}</ul><div class="row">
            {side}<div id="content" class="col-sm-9">{content}</div></div></div>
            <footer><ul>{entries([*self.ARTICLES, *extras])}</ul></footer>""",
        )

    def card(self, item, category=None):
        url = self.item_url(item, category)
        price = f"${item.price}"
        if item.was:
            price = (
                f'<span class="price-new">{price}</span> <span class="price-old">${item.was}</span>'
            )
        return f"""<div class="product-layout"><div class="product-thumb"><div class="image">
            {anchor(url, f'<img src="/image/{item.id}-228x228.jpg" alt="{item.english}">')}</div>
            <div class="caption"><h4>{anchor(url, item.english)}</h4><p>Made to last..</p>
            <p class="price">{price} <span class="price-tax">Ex Tax: ${item.price * 4 / 5:.2f}
            </span></p>
            </div><div class="button-group"><button type="button">Add to Cart</button></div></div>
            </div>"""

    def home(self):
        cards = "".join(map(self.card, self.goods.items[:4]))
        return self.frame("Hearthware", f'<h3>Featured</h3><div class="row">{cards}</div>')

    def brand_index(self):
        links = entries((self._brand_url(n), name) for n, name, _ in self.brands())
        return self.frame(
            "Find Your Favorite Brand", f"<h1>Find Your Favorite Brand</h1><ul>{links}</ul>"
        )

    def listing(self, url, title, category, items, number, pages, span):
        refine = self.tree(category.children, 1) if category else ""
        numbers = "".join(
            f'<li class="active"><span>{n}</span></li>' if n == number else entries([(to, n)])
            for n, to in pages.items()
            if abs(n - number) < 5
        )
        if number < len(pages):
            numbers += entries([(pages[number + 1], "&gt;"), (pages[len(pages)], "&gt;|")])
        body = f"""{anchor(route("product/compare"), "Product Compare (0)")}
            <div class="row">{"".join(self.card(item, category) for item in items)}</div>
            <div class="row"><div><ul class="pagination">{numbers if len(pages) > 1 else ""}</ul>
            </div>
            <div>Showing {span[0]} to {span[1]} of {span[2]} ({len(pages)} Pages)</div></div>"""
        if not items:
            body = "" if refine else "<p>There are no products to list in this category.</p>"
        refine = refine and f"<h3>Refine Search</h3><ul>{refine}</ul>"
        side = "".join(anchor(self.category_url(c), f"{c.english} (9)") for c in self.goods.tops)
        side = (
            f'<aside id="column-left" class="col-sm-3"><div class="list-group">{side}</div></aside>'
        )
        return self.frame(title, f"<h2>{title}</h2>{refine}{body}", category, side)

    def product(self, item):
        was = f'<li><span style="text-decoration: line-through;">${item.was}</span></li>'
        return self.frame(
            item.english,
            f"""<div class="row"><div class="col-sm-8">
            {anchor(f"/image/{item.id}.jpg", "<img src=a.jpg>")}
            <div id="tab-description">
            <p>Made to last, in our own workshop, from sound materials.</p></div>
            </div><div class="col-sm-4"><h1>{item.english}</h1><ul class="list-unstyled">
            <li>Brand: {anchor(self._brand_url(item.brand), "Maker")}</li>
            <li>Product Code: {item.sku}</li>
            <li>Availability: {"In Stock" if item.in_stock else "Out Of Stock"}</li></ul>
            <ul class="list-unstyled">{was if item.was else ""}<li><h2>${item.price}</h2></li>
            <li>Ex Tax: ${item.price * 4 / 5:.2f}</li></ul>
            <button type="button" id="button-cart">Add to Cart</button></div></div>
            <h3>Related Products</h3><div class="row">{"".join(map(self.card, self.related(item)))}
            </div>
            <p>Tags: {anchor(route(f"product/search&tag=t{item.id}"), "gift")}</p>""",
        )
