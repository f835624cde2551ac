"""A shop with one list, for tests that each change one thing."""

from tests.crawl.shop.front import Front, anchor, entries


class Small(Front):
    """/all lists everything, and is the only list in the menu."""

    sign = "£"
    card_price = "{sign}{price}"
    shows_stock = True

    def category_url(self, category):
        return f"/c/{category.slug}"

    def item_url(self, item, category=None):
        return f"/p/{item.slug}"

    def selections(self):
        return [("/all", "Everything", [item for item in self.goods.items if item.is_listed])]

    def frame(self, title, content):
        menu = [("/", "Home"), ("/all", "Everything"), ("/cart", "Cart"), ("/about", "About")]
        menu += [("/login", "Log in")]
        return self.document(title, f"<nav><ul>{entries(menu)}</ul></nav><main>{content}</main>")

    def home(self):
        return self.frame("Hearthware", "<h1>Hearthware</h1><p>Welcome.</p>")

    def listing(self, url, title, category, items, number, pages, span):
        cards = "".join(
            f"""<li class="product">{anchor(self.item_url(item), f'<img src="/{item.id}.jpg">')}
            <h3>{anchor(self.item_url(item), item.english)}</h3>
            <p class="price">{self.card_price.format(sign=self.sign, price=item.price)}</p>
            {f"<p>{self._stock(item)}</p>" if self.shows_stock else ""}</li>"""
            for item in items
        )
        numbers = "".join(
            f'<li class="current">{n}</li>' if n == number else entries([(to, n)])
            for n, to in pages.items()
        )
        pager = f'<ul class="pagination">{numbers}</ul>'
        return self.frame(title, f'<h1>{title}</h1><ul class="products">{cards}</ul>{pager}')

    def product(self, item):
        return self.frame(
            item.english,
            f"""<h1>{item.english}</h1><p class="price">{self.sign}{item.price}</p>
            <p class="stock">{self._stock(item)}</p><p>SKU: {item.sku}</p>
            {"<button>Add to cart</button>" if item.in_stock else ""}""",
        )

    def _stock(self, item):
        return "In stock" if item.in_stock else "Out of stock"
