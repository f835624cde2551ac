from collections import Counter

import pytest

from forumspider_gui.store.facts import Sweep
from tests.crawl.shop.small import Small
from tests.server import redirect

LISTS = ["/", "/all", "/all?page=2"]


@pytest.fixture
def shop(open_shop):
    return open_shop(Small, size=4)


def reprice(item, by=1):
    old, item.price = item.price, item.price + by
    return "price", item, str(old), str(item.price)


def test_a_card_that_agreed_with_its_page_settles_price_and_stock(shop):
    shop.crawl()
    first, second = shop.goods.items[:2]
    second.in_stock = False
    changes = [reprice(first), ("availability", second, "InStock", "OutOfStock")]
    shop.recrawl()
    assert shop.fetched == LISTS
    assert shop.changes() == shop.expected(changes)


def test_pages_that_are_not_modified_keep_their_products(shop):
    def tagged(address):
        page = Small(shop.goods, 2).get(address)

        def reply(handler):
            is_known = handler.headers["If-None-Match"] == '"1"'
            answers.append(304 if is_known else 200)
            handler.reply(b"" if is_known else page, answers[-1], {"ETag": '"1"'})

        return reply

    answers = []
    shop.front.overrides = {address: tagged(address) for address in LISTS}
    shop.crawl()
    shop.recrawl()
    assert (answers[3:], shop.fetched) == ([304] * 3, LISTS)
    assert (shop.held(), shop.changes()) == (shop.truth(), Counter())


def test_a_banner_and_a_new_order_are_no_change(shop):
    shop.crawl()
    shop.front.banner = "<div>Today only: £5.00 off orders over £50.00</div>"
    shop.goods.items.reverse()
    shop.recrawl()
    assert (shop.fetched, shop.changes()) == (LISTS, Counter())


@pytest.mark.parametrize("card", ["From {sign}{price}", "{sign}1{price}"])
def test_a_card_that_does_not_speak_for_its_page_only_says_when_to_look(shop, card):
    shop.front.card_price = card
    shop.crawl()
    change = reprice(shop.goods.items[0])
    shop.recrawl()
    assert shop.fetched == [*LISTS, shop.front.item_url(shop.goods.items[0])]
    assert shop.changes() == shop.expected([change])


def test_a_list_without_prices_has_its_products_opened(open_shop):
    class Priceless(Small):
        card_price, shows_stock = "", False

        def home(self):
            return self.frame("Hearthware", '<h1>Hearthware</h1><a href="/c/kitchen">Kitchen</a>')

    shop = open_shop(Priceless, size=4, page_size=3)
    shop.crawl("/c/kitchen")
    change = reprice(shop.goods.items[-1])
    shop.recrawl()
    assert shop.held() == shop.truth()
    assert shop.changes() == shop.expected([change])


def test_stock_that_no_card_shows_is_found_by_a_full_check(shop):
    shop.front.shows_stock = False
    shop.crawl()
    item = shop.goods.items[0]
    item.in_stock = False
    shop.recrawl()
    assert not shop.changes()
    shop.recrawl(Sweep.FULL)
    assert shop.changes() == shop.expected([("availability", item, "InStock", "OutOfStock")])
    shop.recrawl()
    assert shop.product(item)["availability"] == "OutOfStock"


def test_a_switch_of_currency_is_no_price_change(shop):
    shop.crawl()
    shop.front.sign = "€"
    for item in shop.goods.items:
        item.price += 7
    shop.recrawl()
    assert not shop.changes()
    assert {row["currency"] for row in shop.rows("products")} == {"EUR"}
    shop.front.sign = "£"
    for item in shop.goods.items:
        item.price -= 7
    change = reprice(shop.goods.items[0])
    shop.recrawl()
    assert shop.changes() == shop.expected([change])


def test_the_first_crawl_raises_no_change_however_it_is_resumed(shop):
    shop.crawl(max_pages=2)
    shop.recrawl()
    assert (shop.held(), shop.changes()) == (shop.truth(), Counter())


def test_a_new_product_met_before_its_card_is_new_once(shop):
    shop.crawl()
    item = shop.goods.add(shop.goods.leaves[0])
    shop.front.banner = f'<nav><a href="{shop.front.item_url(item)}">Just in</a></nav>'
    shop.recrawl()
    assert shop.changes() == shop.expected([("new_product", item, None, str(item.price))])


def test_a_shop_added_later_brings_no_new_products(open_shop):
    first, second = open_shop(Small, size=2), open_shop(Small, size=2)
    first.crawl()
    first.recrawl()
    assert second.crawl().message == "Finished with 4 products from 2 shops."
    assert not first.changes()


@pytest.mark.parametrize(
    "instead",
    [None, redirect("/"), "<title>Oops</title><p>This product is no longer available.</p>"],
)
def test_a_removed_product_stays_stored_and_can_return(shop, instead):
    shop.crawl()
    item = shop.goods.items.pop()
    shop.front.overrides[shop.front.item_url(item)] = instead
    assert "could not" not in shop.recrawl().message
    assert shop.changes() == shop.expected([("removed_product", item, str(item.price), None)])
    assert shop.product(item)["removed"]
    shop.goods.items.append(item)
    shop.front.overrides.clear()
    shop.recrawl()
    assert shop.changes() == shop.expected([("new_product", item, None, str(item.price))])
    assert shop.held() == shop.truth()


def test_a_product_that_only_leaves_the_lists_is_watched_on_its_page(shop):
    shop.crawl()
    item = shop.goods.items[0]
    item.is_listed = False
    shop.recrawl()
    change = reprice(item)
    shop.recrawl()
    assert shop.changes() == shop.expected([change])


@pytest.mark.parametrize("redirects", [False, True])
def test_a_renamed_product_at_a_new_address_is_the_same_product(shop, redirects):
    shop.crawl()
    item = shop.goods.items[0]
    old = shop.front.item_url(item)
    item.english = "Quite Another Name"
    if redirects:
        shop.front.overrides[old] = redirect(shop.front.item_url(item))
    change = reprice(item)
    assert "could not" not in shop.recrawl().message
    assert shop.changes() == shop.expected([change])
    assert len(shop.rows("products")) == 4


def test_a_lone_product_is_removed_only_if_its_shop_is_up(shop):
    item = shop.goods.items[0]
    shop.crawl(shop.front.item_url(item))
    shop.front.overrides[""] = None
    shop.recrawl()
    assert not shop.changes()
    shop.front.overrides.clear()
    shop.goods.items.remove(item)
    shop.recrawl()
    assert shop.changes() == shop.expected([("removed_product", item, str(item.price), None)])


def test_a_check_of_what_is_due_reads_only_that(shop, monkeypatch):
    shop.crawl()
    changes = [reprice(item) for item in shop.goods.items]
    address = shop.front.item_url(shop.goods.items[1])

    def due(project):
        return [project.frontier.find(shop.server.host + address)]

    monkeypatch.setattr("forumspider_gui.crawl.shop.rounds.due_links", due)
    shop.recrawl(Sweep.DUE)
    assert (shop.fetched, shop.changes()) == ([address], shop.expected(changes[1:2]))
