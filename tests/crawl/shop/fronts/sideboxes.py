"""An old shop in a folder of its own, laid out in a table, with side boxes that change at random.

A parent shows tiles and this month's products. Buying is a link, and a removed product answers 200.
"""

from tests.crawl.shop.front import Front, anchor, entries


def page(name):
    return f"/store/index.php?main_page={name}"


TITLES = {"shippinginfo": "Shipping & Returns", "privacy": "Privacy Notice", "gv_faq": "Gift FAQ"}
TITLES |= {"discount_coupon": "Discount Coupons", "page_2": "Page 2", "page_3": "Page 3"}


class SideBoxes(Front):
    LISTS_CHILDREN = False
    START = "/store/"
    ARTICLES = tuple((page(name), title) for name, title in TITLES.items())

    def get(self, address):
        found = super().get(address)
        if found is None and "product_info" in address:
            return self.frame("Hearthware", "<div>Sorry, the product was not found.</div>")
        return found

    def _path(self, category):
        return "_".join(str(each.id) for each in category.lineage)

    def category_url(self, category):
        return page(f"index&cPath={self._path(category)}")

    def item_url(self, item, category=None):
        path = f"&cPath={self._path(category)}" if category else ""
        return page(f"product_info{path}&products_id={item.id}")

    def page_url(self, url, number):
        return f"{url}&sort=20a&page={number}"

    def selections(self):
        yield page("products_new"), "New Products", self.goods.items[-30:]
        yield page("specials"), "Specials", self.reduced()

    def frame(self, title, content, category=None):
        opened = category.lineage if category else []
        shown = [c for c in self.goods.categories if c.parent is None or c.parent in opened]
        menu = [(self.category_url(c), f"{c.english} (12)") for c in shown]
        menu += [(url, f"{name} ...") for url, name, _ in self.selections()]
        picks = self.goods.random.sample(self.goods.items, 4)
        best = entries((self.item_url(item), item.english[:20] + "...") for item in picks[1:])
        trail = " :: ".join(anchor(*c) for c in [(self.START, "Home"), *self.crumbs(category)])
        return self.document(
            f"{title} : Hearthware",
            f"""<div id="headerWrapper">{anchor(page("login"), "Log In")}
            <div id="logo">{anchor(self.START, "<img src=logo.gif>")}</div></div>
            <div id="navBreadCrumb">{trail}</div><table><tr><td id="navColumnOne">
            <div class="leftBoxContainer"><h3>Categories</h3>
            <div class="sideBoxContent">{"<br>".join(anchor(*each) for each in menu)}</div></div>
            <div class="leftBoxContainer"><h3>Featured</h3>
            <div class="sideBoxContent">{self._tile(picks[0])}</div></div>
            <div class="leftBoxContainer"><h3>Bestsellers</h3><ol>{best}</ol></div>
            <div class="leftBoxContainer"><h3>Information</h3>
            <ul>{entries(self.ARTICLES)}</ul></div>
            </td><td><div class="centerColumn">{content}</div></td></tr></table>""",
        )

    def _tile(self, item):
        url = self.item_url(item, item.categories[0])
        return f"""<div class="centerBoxContents">{anchor(url, f"<img src=/{item.id}.jpg>")}<br>
            {anchor(url, item.english)}<br>${item.price}</div>"""

    def home(self):
        tiles = "".join(map(self._tile, self.goods.random.sample(self.goods.items, 6)))
        return self.frame("Hearthware", f"<h1>Welcome</h1><h2>New Products For May</h2>{tiles}")

    def _row(self, url, item, category):
        own = self.item_url(item, category)
        buy = anchor(f"{url}&action=buy_now&products_id={item.id}", '<img alt="Buy Now" src=b.gif>')
        return f"""<tr><td>{anchor(own, f"<img src=/{item.id}.jpg>")}</td>
            <td><h3>{anchor(own, item.english)}</h3><div>Made to last...</div></td>
            <td>${item.price}<br>{buy if item.in_stock else "<span>Sold Out</span>"}</td></tr>"""

    def listing(self, url, title, category, items, number, pages, span):
        if category and category.children and not items:
            month = self.goods.random.sample(self.goods.within(category, True), 3)
            body = "".join(
                f"<div>{anchor(self.category_url(c), f'<img src=c.gif><br>{c.english}')}</div>"
                for c in category.children
            )
            body += f"<h2>New Products For May</h2>{''.join(map(self._tile, month))}"
        elif items:
            numbers = " ".join(
                f"<strong>{n}</strong>" if n == number else anchor(to, n) for n, to in pages.items()
            )
            if number < len(pages):
                numbers += anchor(pages[number + 1], "[Next&nbsp;&gt;&gt;]")
            body = f"""<div>Displaying {span[0]} to {span[1]} (of {span[2]} products)</div>
                <div class="navSplitPagesLinks">{numbers if len(pages) > 1 else ""}</div><table>
                <tr><th>{anchor(f"{url}&page=1&sort=2a", "Item Name")}</th></tr>
                {"".join(self._row(url, item, category) for item in items)}</table>"""
        else:
            body = "<div>There are no products to list in this category.</div>"
        return self.frame(title, f"<h1>{title}</h1>{body}", category)

    def product(self, item):
        category = item.categories[0]
        others = [(self.item_url(other, category), "Next") for other in self.related(item)[:1]]
        buy = '<input type="submit" value="Add to Cart">' if item.in_stock else "<b>Sold Out</b>"
        return self.frame(
            item.english,
            f"""<div class="navNextPrevWrapper"><ul>{entries(others)}</ul></div>
            <h1>{item.english}</h1><h2 id="productPrices">${item.price}</h2>
            <p>Made to last, in our own workshop, from sound materials.</p>
            <ul><li>Model: {item.sku}</li></ul>{buy}
            {anchor(page(f"product_reviews_write&products_id={item.id}"), "Write Review")}""",
            category,
        )
