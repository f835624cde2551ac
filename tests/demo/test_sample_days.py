"""Each later day changes the sample sites as stated, and the pages show it."""

from collections import Counter
from decimal import Decimal

import pytest
from lxml import etree

from forumspider_gui import demo

ENGLISH, CHINESE = demo.SAMPLE_SHOP_URLS
DAYS = [*range(2, 12), 200]


def kinds(changes):
    return Counter(change.kind for change in changes)


def test_every_day_brings_the_forum_the_same_kinds_of_change():
    for day in DAYS:
        expected = {"new_thread": 1, "new_post": 5, "edited_post": 1, "deleted_post": 1}
        assert kinds(demo.forum_changes(day)) == expected, day


def test_the_forums_pages_show_its_changes(read):
    origin = f"http://{demo.SAMPLE_HOST}"
    for change in demo.forum_changes(2):
        urls = [origin + p for p in demo.needed_paths(2) if (origin + p).startswith(change.url)]
        shown = {
            post.get("id"): post.find_class("message")[0].text_content()
            for url in urls
            for post in read(url, 2).find_class("post")
        }
        if change.kind == "deleted_post":
            assert shown
            assert f"post-{change.post_id}" not in shown
        elif change.post_id:
            assert change.new.splitlines()[-1] in shown[f"post-{change.post_id}"]


def test_a_reply_lifts_an_old_thread_up_its_board(read):
    board = demo.SAMPLE_FORUM_URL + "board/1/"
    rows = read(board, 2).xpath("//table[@class='list threads']/tbody/tr")
    ids = [row.find_class("title")[0].get("href").split("/")[-2] for row in rows]
    assert ids[:4] == ["101", "602", "110", "102"]
    assert rows[2].find_class("count")[0].text == "5"


@pytest.mark.parametrize("shop", demo.SAMPLE_SHOP_URLS)
def test_every_day_brings_a_shop_the_same_kinds_of_change(fetch, shop):
    for day in DAYS:
        changes = demo.shop_changes(shop, day)
        expected = {"price": 4, "availability": 2, "new_product": 1, "removed_product": 1}
        assert kinds(changes) == expected, day
        assert sum(Decimal(c.new) < Decimal(c.old) for c in changes if c.kind == "price") == 2
        assert {c.new for c in changes if c.kind == "availability"} == {"InStock", "OutOfStock"}
        for change in changes:
            gone = change.kind == "removed_product"
            assert fetch(change.url, day).status == (404 if gone else 200)


def test_the_shared_products_stay_and_their_prices_stay_close():
    pairs = demo.shared_products(200)
    assert len(pairs) == len(demo.shared_products())
    assert all(0.5 < one.price / other.price < 2 for one, other in pairs)


def test_the_chinese_shops_pages_differ_where_the_product_does_not(fetch):
    same = set(demo.sample_products(CHINESE)) & set(demo.sample_products(CHINESE, 2))
    assert len(same) == 33
    assert all(fetch(product.url).body != fetch(product.url, 2).body for product in same)


def test_the_sitemaps_dates_move_exactly_when_the_pages_do(fetch):
    before, after = (
        {
            url[0].text: url[1].text
            for url in etree.fromstring(fetch(ENGLISH + "sitemap.xml", day).body)
        }
        for day in (2, 3)
    )
    assert f"Sitemap: {ENGLISH}sitemap.xml" in fetch(ENGLISH + "robots.txt").body.decode()
    assert {product.url for product in demo.sample_products(ENGLISH, 3)} < after.keys()
    for url in before.keys() & after.keys():
        assert (before[url] != after[url]) == (fetch(url, 2).body != fetch(url, 3).body), url


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_librarys_changed_page_links_to_its_new_one(fetch, read, language):
    for day in DAYS:
        changes = demo.library_changes(language, day)
        assert kinds(changes) == {"page": 1, "new_page": 1}
        changed, new = changes
        assert new.url in read(changed.url, day).xpath("//article//a/@href")
        assert new.url in demo.library_topic(language, day)
        assert (fetch(new.url, day - 1).status, fetch(new.url, day).status) == (404, 200)
