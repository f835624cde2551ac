from decimal import Decimal

import pytest

from forumspider_gui.page.products.detail import read_product
from forumspider_gui.page.products.gtins import valid_gtin
from forumspider_gui.page.products.money import find_money, stated_amount
from tests.page.products.shops import shop_page

BUY = "<button>Add to cart</button>"


@pytest.mark.parametrize(
    ("written", "amount"),
    [
        ("1 770 руб.", "1770"),
        ("1.299,00 €", "1299"),
        ("€1.299", "1299"),
        ("$1,299.5", "1299.5"),
        ("¥1.2万", "12000"),
        ("1.235万元", "12350"),
        ("售价99元", "99"),
        ("RMB99", "99"),
        ("CHF 1'299.–", "1299"),
        ("1 299,- Kč", "1299"),
        ("₹1,23,456", "123456"),
        ("12€99", "12.99"),
        ("KWD 1.250", "1.25"),
        ("$0.125", "0.125"),
        ("$.99", "0.99"),
        ("R 1 499", "1499"),
        ("R$ 1.499,90", "1499.9"),
        ("Size 42 $10", "10"),
        ("Pack of 2 € 10", "10"),
        ("12,99 € 20% off", "12.99"),
        ("$19.99 100 left", "19.99"),
    ],
)
def test_a_sum_is_read_as_it_is_written(written, amount):
    assert [money.amount for money in find_money(written)] == [Decimal(amount)]


@pytest.mark.parametrize(
    "written", ["EOS R5", "R 5.9", "已售 1200", "3 FORM 2", "20% TLC", "2025元旦"]
)
def test_other_numbers_are_no_money(written):
    assert list(find_money(written)) == []


@pytest.mark.parametrize(
    ("stated", "amount"),
    [("1299.000000", "1299"), ("1,299.00", "1299"), ("12,5", "12.5"), ("$ 5", "5"), ("NaN", None)],
)
def test_a_price_in_markup_may_be_written_for_people(stated, amount):
    assert stated_amount(stated) == (amount and Decimal(amount))


@pytest.mark.parametrize(
    "markup",
    [
        "<span>$</span><span>1,299</span><sup>95</sup>",
        "<span>$</span><b>1,299<span>.</span></b><span>95</span>",
        "<div>$</div><div>1299</div><div class='cents'>95</div>",
        "1.299<sup>95</sup> <span>€</span>",
        "<span>1 299</span><sup>€95</sup>",
        "<i>¥</i><em>1299</em><span>.95</span>",
        "<span>$1,299.95</span><span>20% off</span>",
        "$1,299<div class='right'>95</div>",
        "1299.95",
    ],
)
def test_a_price_is_joined_from_its_pieces(markup):
    product = read_product(shop_page(f"<div class='price'>{markup}</div>{BUY}"))
    assert product.price == Decimal("1299.95")


@pytest.mark.parametrize(
    ("written", "where", "currency"),
    [
        ("$5", {}, "USD"),
        ("$5", {"url": "https://shop.example.au/p/1"}, "AUD"),
        ("$5", {"lang": "en-CA"}, "CAD"),
        ("$5", {"lang": "es"}, None),
        ("$5 CAD", {}, "CAD"),
        ("$5", {"head": "<meta property='og:price:currency' content='NZD'>"}, "NZD"),
        ("¥500", {"lang": "ja"}, "JPY"),
        ("¥500", {"lang": "zh"}, "CNY"),
        ("50 kr", {"lang": "sv"}, "SEK"),
        ("50 kr", {}, None),
    ],
)
def test_a_shared_sign_is_settled_by_the_page(written, where, currency):
    assert read_product(shop_page(f"<p class='price'>{written}</p>", **where)).currency == currency


def test_a_bar_code_needs_its_check_digit():
    codes = ("978-0-306-40615-7", "036000291452", "036000291453", "00000000", "SK945")
    assert list(map(valid_gtin, codes)) == ["9780306406157", "036000291452", "", "", ""]
