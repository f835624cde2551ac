import pytest

from forumspider_gui.crawl.preview.estimate import pick_of
from forumspider_gui.crawl.run import prepare
from tests.crawl.previewing import addresses_of, glimpses
from tests.crawl.shop.fronts import Numbered, Permalinks, Scripts


@pytest.mark.parametrize("front", [Numbered, Permalinks], ids=lambda each: each.__name__)
def test_only_the_ticked_categories_are_collected_and_checked(open_shop, front):
    shop = open_shop(front, size=12, page_size=3)
    shop.front.rebuild()
    [glimpse] = glimpses(shop.server.origin + "/")
    brands = {shop.front.name(item)[:4] for item in shop.goods.items}
    assert glimpse.samples and all(s.title[:4] in brands and s.figure for s in glimpse.samples)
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


def test_breadcrumbs_arrange_the_categories_of_a_flat_menu(open_shop):
    shop = open_shop(Scripts, size=12, page_size=3)
    shop.front.rebuild()
    [glimpse] = glimpses(shop.server.origin + "/")
    titles = {section.url: section.title for section in glimpse.sections}
    parents = {section.title: titles.get(section.parent) for section in glimpse.sections}
    assert [parents[name] for name in ("煎锅", "锅具", "厨房用品")] == ["锅具", "厨房用品", None]


def test_many_products_of_several_shops_cost_a_few_pages(open_shop):
    shops = [open_shop(front, size=12) for front in (Numbered, Permalinks)]
    seeds = [s.server.origin + s.front.item_url(item) for s in shops for item in s.goods.items]
    for shop in shops:
        shop.front.rebuild()
    assert [(each.addresses, each.pages) for each in glimpses(*seeds)] == [(12, 12)] * 2
    assert [len(shop.fetched) for shop in shops] == [3, 3]
