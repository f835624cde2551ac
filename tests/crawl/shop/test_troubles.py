import pytest

from forumspider_gui.store.facts import Sweep
from tests.crawl.shop.small import Small
from tests.server import answer, redirect

STAND_INS = {
    "outage": answer("Down", 503),
    "not found": None,
    "captcha": "<title>Just a moment</title><p>Verify you are human.</p>",
    "login": "<title>Sign in</title><p>You must log in to view this page.</p>",
    "notice": "<title>Closed</title><h1>Back soon</h1><p>We are counting our stock.</p>",
    "sent home": redirect("/"),
}


@pytest.fixture
def shop(open_shop):
    shop = open_shop(Small, size=3, page_size=1)
    shop.crawl()
    return shop


@pytest.mark.parametrize("trouble", STAND_INS)
def test_trouble_behind_the_home_page_changes_and_removes_nothing(shop, trouble):
    shop.front.overrides = {"/": shop.front.home(), "": STAND_INS[trouble]}
    assert "could not" in shop.recrawl(Sweep.FULL).message or trouble in ("outage", "captcha")
    assert all(row["check_failure"] and row["checked_at"] for row in shop.rows("products"))
    assert shop.held() == shop.truth()
    shop.front.overrides.clear()
    shop.recrawl()
    assert not shop.changes()
    assert not any(row["check_failure"] for row in shop.rows("products"))


@pytest.mark.parametrize("trouble", ["not found", "notice"])
def test_a_half_read_list_removes_nothing_and_is_read_past_the_gap(shop, trouble):
    shop.front.overrides["/all?page=2"] = STAND_INS[trouble]
    last = shop.goods.items[-1]
    old, last.price = last.price, last.price + 1
    shop.recrawl()
    assert shop.link("/all?page=2")["state"] == "failed"
    assert shop.changes() == shop.expected([("price", last, str(old), str(last.price))])


def test_products_on_a_page_that_the_first_crawl_missed_are_not_new(open_shop):
    shop = open_shop(Small, size=3, page_size=1)
    shop.front.overrides["/all?page=2"] = STAND_INS["not found"]
    assert "1 page could not be read" in shop.crawl().message
    shop.front.overrides.clear()
    shop.recrawl()
    assert shop.held() == shop.truth()
    assert not shop.changes()


def test_a_list_that_shows_less_than_it_states_is_reported(open_shop):
    shop = open_shop(Small, size=2)
    shop.front.banner = "<p>Showing 1-2 of 90 results</p>"
    assert "counts more products than were found in 1 list" in shop.crawl().message


def test_a_page_that_is_never_readable_hides_no_new_product(open_shop):
    shop = open_shop(Small, size=6, page_size=3)
    shop.front.overrides["/all?page=2"] = STAND_INS["outage"]
    shop.crawl()
    items = shop.goods.items
    new = shop.goods.add(shop.goods.leaves[0])
    items.insert(0, items.pop())
    items[1].is_listed = items[2].is_listed = False  # so an old one slips over from page 2
    shop.recrawl()
    assert shop.product(items[4])
    assert shop.changes() == shop.expected([("new_product", new, None, str(new.price))])


def test_a_list_that_is_never_readable_hides_no_news_of_the_others(open_shop):
    shop = open_shop(Small, size=2, page_size=3)
    shop.front.banner = '<nav><a href="/c/clocks">Clocks</a></nav>'
    shop.front.overrides["/c/clocks"] = STAND_INS["outage"]
    shop.crawl()
    old, new = shop.goods.items.pop(), shop.goods.add(shop.goods.leaves[0])
    shop.recrawl()
    assert shop.changes() == shop.expected(
        [("new_product", new, None, str(new.price)), ("removed_product", old, str(old.price), None)]
    )


def test_a_shop_whose_lists_are_not_found_is_reported(open_shop, monkeypatch):
    monkeypatch.setattr("forumspider_gui.crawl.shop.mode.SMALL_SHOP", 1)
    shop = open_shop(Small, size=2)
    picks = shop.front.listing("/", "Hearthware", None, shop.goods.items, 1, {}, None)
    shop.front.overrides = {"/": picks, "/all": None}
    assert "others may be missing" in shop.crawl().message
