import pytest

from forumspider_gui.crawl.run import prepare
from forumspider_gui.errors import ForumSpiderError
from tests.crawl.shop.front import anchor, entries
from tests.crawl.shop.fronts import Departments, Permalinks
from tests.crawl.shop.small import Small


def test_the_four_levels_are_classed_and_a_fruitless_pattern_is_dropped(open_shop):
    shop = open_shop(Departments)
    shop.crawl()
    addresses = ["/", "/pindao/8/", "/fl/9-1.html", "/fl/11-1.html", "/gonggao/1.html"]
    kinds = [shop.link(address)["kind"] for address in addresses]
    assert kinds == ["index", "channel", "list", "list", "other"]
    assert shop.link("/gonggao/8.html")["reason"].startswith("Other addresses of its pattern")
    assert sum("gonggao" in address for address in shop.fetched) == 3


def test_a_list_within_a_larger_is_sampled_and_then_left_out(open_shop):
    shop = open_shop(Permalinks, size=12, page_size=1)
    shop.crawl()
    kitchen = [url for url in shop.fetched if url.startswith("/product-category/kitchen/page")]
    assert len(kitchen) == 2
    shop.recrawl()
    assert not any("category" in address for address in shop.fetched)


def test_a_list_that_only_begins_within_a_larger_is_read_after_all(open_shop):
    class Capped(Small):
        def selections(self):
            own = self.goods.items[-2:]
            yield "/all", "Everything", self.goods.items[:-2]
            yield "/c/more", "More", [*self.goods.items[:2], own[0], self.goods.items[2], own[1]]

        def home(self):
            return self.frame("Hearthware", anchor("/c/more", "More"))

    shop = open_shop(Capped, size=8, page_size=1)
    shop.crawl()
    assert shop.held() == shop.truth()


def test_numbers_of_a_filter_are_not_taken_for_the_pager(open_shop):
    shop = open_shop(Small, size=4)
    ratings = entries((f"/all?filter_stars={n}", n) for n in (2, 3, 4, 5))
    shop.front.banner = f'<ul class="nav-list"><li>1</li>{ratings}</ul>'
    shop.crawl()
    assert shop.held() == shop.truth()
    assert not any("stars" in address for address in shop.fetched)


def test_a_pager_that_never_ends_is_left(open_shop):
    class Endless(Small):
        def get(self, address):
            if not address.startswith("/all"):
                return super().get(address)
            number = int(address.partition("=")[2] or 1)
            pages = {n: f"/all?page={n}" for n in (number, number + 1)}
            return self.listing("/all", "Everything", None, self.goods.items, number, pages, ())

    shop = open_shop(Endless, size=3)
    assert shop.crawl(max_pages=30).message == "Finished with 3 products."


def test_facets_in_the_path_do_not_multiply(open_shop):
    class Faceted(Small):
        def get(self, address):
            if not address.startswith("/all"):
                return super().get(address)
            page = self.listing(address, "Everything", None, self.goods.items, 1, {}, ())
            more = " ".join(anchor(f"{address}/{word}", word) for word in ("red", "tin", "big"))
            return page.replace("</h1>", f"</h1><div>{more}</div>")

    shop = open_shop(Faceted, size=3)
    assert shop.crawl(max_pages=20).message == "Finished with 3 products."


def test_keywords_select_within_the_shop_and_can_change_without_a_fetch(open_shop):
    shop = open_shop(Small, size=4)
    prepare(shop.path, shop.server.origin, keywords="pans")
    shop.crawl()
    kettle, pan = shop.goods.items[0], shop.goods.items[3]
    assert shop.held() == shop.truth([pan])
    kettle.price += 1
    shop.recrawl()
    assert not shop.changes()
    prepare(shop.path, keywords="")
    shop.run()
    assert (shop.held(), shop.fetched) == (shop.truth(), [])


def test_a_page_with_no_way_to_a_product_is_tried_again(open_shop):
    shop = open_shop(Small, size=2)
    shop.front.overrides[""] = "<title>Closed</title><h1>Back soon</h1>"
    assert shop.crawl().message.startswith("No shop was found")
    shop.front.overrides.clear()
    assert shop.run().message == "Finished with 2 products."


def test_a_corrected_class_holds_for_the_pattern_and_can_be_undone(open_shop):
    shop = open_shop(Small, size=3)
    shop.crawl()
    address = shop.front.item_url(shop.goods.items[0])
    shop.order("class", address, "other")
    shop.goods.add(shop.goods.leaves[0])
    shop.recrawl()
    assert not shop.rows("products")
    assert not any(url.startswith("/p/") for url in shop.fetched)
    shop.order("class", address, "content")
    shop.run()
    assert shop.held() == shop.truth()


def test_a_skipped_address_can_be_made_a_list(open_shop):
    shop = open_shop(Small, size=3)
    hidden = shop.goods.items[0]
    hidden.is_listed = False
    about = shop.front.listing("/about", "Seconds", None, [hidden, shop.goods.items[1]], 1, {}, ())
    shop.front.overrides["/about"] = about
    shop.crawl()
    with pytest.raises(ForumSpiderError, match="no class 'shelf'"):
        shop.order("class", "/about", "shelf")
    shop.order("class", "/about", "list")
    shop.run()
    assert shop.held() == shop.truth()
    assert "/cart" not in shop.fetched and "/login" not in shop.fetched
