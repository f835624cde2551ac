import re

import pytest

from tests.crawl.shop.fronts import FRONTS, Collections, Flat, Permalinks, Routed, Scripts

PRODUCT = re.compile(r"-[kmtz]1\d\d|product_id|goods.php|/sp/")
DETOURS = re.compile(
    r"cart|account|login|compare|sort_by|order=product|filter|material|[?&]q=|/fr/"
)


@pytest.mark.parametrize("front", FRONTS, ids=lambda front: front.__name__)
def test_a_shop_is_read_whole_and_its_next_day_is_reported_exactly(open_shop, front):
    shop = open_shop(front, size=12, page_size=3)
    ending = shop.crawl()
    assert ending.message == "Finished with 12 products."
    assert shop.held() == shop.truth()
    assert not shop.changes()
    assert not list(filter(DETOURS.search, shop.fetched))
    links = shop.rows("links")
    assert sum(link["kind"] == "content" for link in links if link["state"] == "done") == 12
    assert len([url for url in shop.fetched if PRODUCT.search(url)]) == 12
    assert all(link["reason"] for link in links if link["state"] == "skipped")

    expected = shop.expected(shop.goods.next_day())
    shop.recrawl()
    assert shop.changes() == expected
    assert shop.held() == shop.truth()


@pytest.mark.parametrize("front", [Routed, Flat, Permalinks, Scripts], ids=lambda f: f.__name__)
def test_a_category_is_watched_alone_with_what_lies_below_it(open_shop, front):
    shop = open_shop(front, size=12, page_size=3)
    cookware = shop.goods.category("Cookware")
    shop.crawl(shop.front.category_url(cookware))
    assert shop.held() == shop.truth(shop.goods.within(cookware, True))


def test_a_product_is_watched_alone(open_shop):
    shop = open_shop(Collections)
    item = shop.goods.items[0]
    shop.crawl(shop.front.item_url(item))
    old, item.price = item.price, item.price + 1
    shop.recrawl()
    assert shop.fetched == [shop.front.item_url(item)]
    assert shop.changes() == shop.expected([("price", item, str(old), str(item.price))])
