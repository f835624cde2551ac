"""The sample shops' pages agree with the truth they state, and hold a real shop's traps."""

import json
from decimal import Decimal

import pytest

from forumspider_gui.demo import SAMPLE_SHOP_URLS, sample_products, shared_products

ENGLISH, CHINESE = SAMPLE_SHOP_URLS


def amounts(element, path):
    return [Decimal(e.text_content().strip("¥").replace(",", "")) for e in element.xpath(path)]


@pytest.mark.parametrize("day", [1, 2])
@pytest.mark.parametrize(
    ("shop", "menu", "card"),
    [
        (ENGLISH, "//nav//li//li/a/@href", "//li[@class='product-card']"),
        (CHINESE, "//div[@class='nav']/a[position() > 1]/@href", "//dl"),
    ],
)
def test_the_lists_show_each_product_once_at_its_price(read, shop, menu, card, day):
    queue, shown = read(shop, day).xpath(menu), []
    for url in queue:
        page = read(url, day)
        queue += page.xpath("//a[.='Next' or .='下一页']/@href")
        for item in page.xpath(card):
            [price] = amounts(item, ".//*[@class='price' or @class='jg']")
            shown.append((item.xpath(".//a/@href")[0], price))
    assert sorted(shown) == sorted((p.url, p.price) for p in sample_products(shop, day))


def test_english_product_pages_agree_with_their_json_ld(read):
    for product in sample_products(ENGLISH, 2):
        page = read(product.url, 2)
        data = json.loads(page.findtext(".//script"))
        [details] = page.find_class("details")
        assert data["name"] == details.findtext("h1") == product.name
        assert (data["sku"], data["gtin13"]) == (product.sku, product.gtin)
        assert data["offers"]["availability"].endswith("/" + product.availability)
        assert amounts(details, ".//*[@class='price']") == [Decimal(data["offers"]["price"])]
        assert amounts(details, ".//del") == ([product.list_price] if product.list_price else [])


def test_the_chinese_shop_shows_stock_only_on_product_pages(read):
    for product in sample_products(CHINESE):
        page = read(product.url)
        assert page.find_class("kc")[0].text == ("有货" if product.in_stock else "暂时缺货")
        assert amounts(page, "//*[@class='jgq']//em") == [product.price]
        assert ("商品条码" in page.text_content()) == bool(product.gtin)
        assert not page.xpath("//script | //*[@itemprop]")
        assert "缺货" not in read(product.category.path.replace("/", CHINESE)).text_content()


def test_the_english_home_page_shows_no_product(read):
    assert not read(ENGLISH).xpath("//a[contains(@href, '/products/')]")


def test_filters_add_up_to_more_addresses(read):
    page = read(ENGLISH + "kitchen/cookware/?brand=Keenly")
    assert len(page.find_class("product-card")) == 3
    assert ENGLISH + "kitchen/cookware/?brand=Keenly&sort=price" in page.xpath("//a/@href")


@pytest.mark.parametrize("shop", SAMPLE_SHOP_URLS)
def test_no_link_or_picture_is_broken(fetch, read, shop):
    product = sample_products(shop)[0]
    for url in (product.url, shop + product.category.path[1:]):
        for link in set(read(url).xpath("//@href | //@src")):
            assert fetch(link).status == 200, link


def test_shared_products_are_tied_by_barcode_or_by_name():
    pairs = shared_products()
    by_name = [(one, other) for one, other in pairs if other.gtin != one.gtin]
    assert (len(pairs), len(by_name)) == (17, 8)
    for one, other in by_name:
        assert other.gtin is None
        assert other.name.startswith(f"{one.brand} {one.model} ")


def test_barcodes_have_their_check_digit():
    for product in sample_products(ENGLISH):
        digits = [int(digit) for digit in product.gtin]
        assert (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0
