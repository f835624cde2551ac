import re

import pytest

from forumspider_gui.store.facts import Sweep
from tests.crawl.shop.small import Small


class Unworded(Small):
    """A sold-out product only lacks its button, on its card and on its page."""

    def _stock(self, item):
        return ""

    def listing(self, url, title, category, items, *paging):
        buttons = iter("<button>Add to cart</button>" * item.in_stock for item in items)
        page = super().listing(url, title, category, items, *paging)
        return re.sub("<p></p>", lambda _: next(buttons), page)


class Catalogue(Small):
    """It has no buttons, and speaks of stock only when there is none."""

    def _stock(self, item):
        return "" if item.in_stock else "Sold out"

    def product(self, item):
        return super().product(item).replace("<button>Add to cart</button>", "")


def swap_stock(shop):
    shop.goods.items[0].in_stock = False
    shop.crawl()
    assert (shop.held(), len(shop.changes())) == (shop.truth(), 0)
    first, second = shop.goods.items[:2]
    first.in_stock, second.in_stock = True, False
    shop.recrawl()
    assert shop.held() == shop.truth()
    return first, second


@pytest.mark.parametrize(("front", "was"), [(Unworded, "InStock"), (Catalogue, None)])
def test_stock_changes_in_a_shop_that_never_says_in_stock(open_shop, front, was):
    shop = open_shop(front, size=3, page_size=3)
    back, gone = swap_stock(shop)
    assert shop.changes() == shop.expected(
        [("availability", back, "OutOfStock", "InStock"), ("availability", gone, was, "OutOfStock")]
    )
    shop.recrawl(Sweep.FULL)
    assert (shop.held(), len(shop.changes())) == (shop.truth(), 0)


def test_a_shop_that_loses_all_its_buttons_has_not_sold_out(open_shop):
    shop = open_shop(Unworded, size=6, page_size=6)
    for item in shop.goods.items:
        item.in_stock = True
    shop.crawl()
    for item in shop.goods.items:
        item.in_stock = False
    shop.recrawl()
    assert not shop.changes()
    assert {row["availability"] for row in shop.rows("products")} == {None}


def test_stock_is_compared_across_a_day_on_which_it_was_not_stated(open_shop):
    shop = open_shop(Small, size=3, page_size=3)
    shop.front.shows_stock, item = False, shop.goods.items[0]
    item.in_stock = False
    shop.crawl()
    address = shop.front.item_url(item)
    shop.front.overrides[address] = shop.front.product(item).replace("Out of stock", "Ask us")
    shop.recrawl(Sweep.FULL)
    assert not shop.changes()
    shop.front.overrides.clear()
    item.in_stock = True
    shop.recrawl(Sweep.FULL)
    assert shop.changes() == shop.expected([("availability", item, "OutOfStock", "InStock")])
