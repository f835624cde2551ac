import re

import pytest

from forumspider_gui.crawl.preview.estimate import pick_of
from forumspider_gui.crawl.run import prepare
from tests.crawl.previewing import addresses_of, glimpses
from tests.crawl.shop.fronts import Numbered, Permalinks, Scripts


@pytest.mark.parametrize("front", [Numbered, Permalinks, Scripts], ids=lambda each: each.__name__)
def test_only_the_ticked_categories_are_collected_and_checked(open_shop, front):
    shop = open_shop(front, size=12, page_size=3)
    shop.front.rebuild()
    [glimpse] = glimpses(shop.server.origin + "/")
    prices = {(shop.front.name(item)[:4], int(item.price)) for item in shop.goods.items}
    shown = {(each.title[:4], int(re.search(r"\d+", each.figure)[0])) for each in glimpse.samples}
    assert shown and shown <= prices
    wanted = shop.goods.category("Cookware")
    ticked = addresses_of(glimpse, *map(shop.front.name, (*wanted.lineage, *wanted.children)))
    pick = pick_of(glimpse, {section.url for section in glimpse.sections} - ticked)
    assert [section.title for section in pick.ticked] == [shop.front.name(wanted)]
    prepare(shop.path, glimpse.address, delay=0, picks=[pick])
    shop.run()
    assert shop.held() == shop.truth(shop.goods.within(wanted, True))
    shop.goods.add(shop.goods.category("Clocks"))
    shop.goods.add(shop.goods.category("Pans"))
    shop.recrawl()
    assert shop.held() == shop.truth(shop.goods.within(wanted, True))


def test_many_products_of_several_shops_cost_a_few_pages(open_shop):
    shops = [open_shop(front, size=12) for front in (Numbered, Permalinks)]
    seeds = [s.server.origin + s.front.item_url(item) for s in shops for item in s.goods.items]
    for shop in shops:
        shop.front.rebuild()
    assert [(each.addresses, each.pages) for each in glimpses(*seeds)] == [(12, 12)] * 2
    assert [len(shop.fetched) for shop in shops] == [3, 3]
