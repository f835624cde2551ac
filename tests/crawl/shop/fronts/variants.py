"""The markup of other generated shops, under further schemes of addresses."""

from tests.crawl.shop.fronts.collections import Collections
from tests.crawl.shop.fronts.permalinks import Permalinks


class PlainQueries(Permalinks):
    """Everything is a parameter of the home page."""

    def category_url(self, category):
        return f"/?product_cat={category.slug}"

    def item_url(self, item, category=None):
        return f"/?product={item.slug}"

    def page_url(self, url, number):
        return url if number == 1 else f"{url}{'&' if '?' in url else '?'}paged={number}"

    def get(self, address):
        return (
            None
            if address.startswith("/?product=") and not self._has(address)
            else super().get(address)
        )

    def _has(self, address):
        return any(self.item_url(item) == address for item in self.goods.items)


class Taxons(Collections):
    """Two trees over the same products, whose addresses say which list showed them."""

    LISTS_CHILDREN = True

    def category_url(self, category):
        return f"/t/categories/{'/'.join(each.slug for each in category.lineage)}"

    def item_url(self, item, category=None):
        return f"/products/{item.slug}" + (f"?taxon_id={category.id}" if category else "")

    def selections(self):
        yield "/collections/staff-picks", "Staff picks", self.goods.items[::5]
        yield "/collections/sale", "Sale", self.reduced()
        for _, name, items in self.brands():
            yield f"/t/makers/{name.lower()}", name, items

    def tree(self, categories, depth):
        makers = (f'<li><a href="{url}">{name}</a></li>' for url, name, _ in self.selections())
        return super().tree(categories, depth) + ("".join(makers) if depth == 3 else "")

    def listing(self, *page):
        front, _, rest = super().listing(*page).partition('<ul class="subnav">')
        return front + rest.partition("</ul>")[2]
