import pytest

from forumspider_gui.page.products.cards import read_cards
from forumspider_gui.page.products.detail import is_product_page, read_product
from forumspider_gui.page.products.product import Availability
from tests.page.products.shops import (
    PLAIN,
    REDUCED,
    SHOP,
    SOLD_OUT,
    STYLES,
    as_sold,
    list_page,
    product_page,
)

WITHOUT_SKU = {"utility"}
LISTS_WITHOUT_STOCK = {"bootstrap", "chinese_classic", "dotnet", "rails", "utility"}
CURRENCIES = {"french": "EUR", "chinese_classic": "CNY", "chinese_modern": "CNY"}

pytestmark = pytest.mark.parametrize("style", STYLES)


@pytest.mark.parametrize("goods", [PLAIN, REDUCED, SOLD_OUT], ids=["plain", "reduced", "sold out"])
def test_a_product_page_gives_its_own_product(style, goods):
    reading = product_page(style, goods)
    product = read_product(reading)
    assert (product.name, product.price, product.list_price, product.currency) == (
        as_sold(style, goods).name,
        goods.price,
        goods.was,
        CURRENCIES.get(style, "USD"),
    )
    assert product.availability == ("InStock" if goods.stocked else "OutOfStock")
    assert product.sku == ("" if style in WITHOUT_SKU else goods.sku)
    assert product.image == SHOP + goods.image
    assert is_product_page(reading)
    assert not any(card.is_main for card in read_cards(reading))


@pytest.mark.parametrize(
    "listed",
    [[PLAIN, REDUCED, SOLD_OUT], [REDUCED, PLAIN], [REDUCED], [SOLD_OUT], []],
    ids=["three", "two", "one", "one sold out", "none"],
)
def test_a_list_gives_its_cards_and_is_no_product(style, listed):
    reading = list_page(style, listed)
    products = [card.product for card in read_cards(reading) if card.is_main]
    assert [
        (p.url.partition("?")[0], p.name, p.price, p.list_price, p.image) for p in products
    ] == [(SHOP + g.url, as_sold(style, g).name, g.price, g.was, SHOP + g.image) for g in listed]
    if style not in LISTS_WITHOUT_STOCK:
        sold_out = [p.availability is Availability.OUT_OF_STOCK for p in products]
        assert sold_out == [not goods.stocked for goods in listed]
    assert not is_product_page(reading)
