from decimal import Decimal

import pytest

from forumspider_gui.page.products.cards import read_cards
from forumspider_gui.page.products.detail import is_product_page, read_product
from forumspider_gui.page.reading import read_page
from tests.page.pages import NOW, SAID, page, posts
from tests.page.products.shops import SHOP, shop_page

BUY = "<button>Add to cart</button>"
PRICE = "<p class='price'>$20.00</p>"


@pytest.mark.parametrize(
    ("markup", "list_price"),
    [
        ("<p>Was $25.00 Now $20.00</p>", 25),
        ("<p>RRP: <span>$25.00</span></p><p>Our price: <span>$20.00</span></p>", 25),
        ("<p>$20.00 <s>$25.00</s> You save $5.00</p>", 25),
        ("<p>原价：¥25 现价：¥20 已省¥5</p>", 25),
        ("<table><tr><td>List price</td><td>$25</td><tr><td>Price</td><td>$20</td></table>", 25),
        ("<p class='price'><span class='a'>$25.00</span> <b>$20.00</b></p>", 25),
        ("<p>Free shipping over $50</p><p>$20.00</p>", None),
        ("<p>$5.00 off today</p><p>$20.00</p>", None),
        ("<p>4 x $5.00</p><p>$20.00</p>", None),
        ("<p>$2.00/month</p><p>$20.00</p>", None),
        ("<p>40,00 € / kg</p><p>20,00 €</p>", None),
        ("<p class='price'>£16.67 ex VAT</p><p class='price'>£20.00 inc VAT</p>", None),
        ("<p class='price'><span>$20.00</span> – <span>$45.00</span></p>", None),
        ("<p>运费：¥8</p><p>定价：¥20</p>", None),
        ("<p class='price'>$20.00 + $3.00 shipping</p>", None),
        ("<p class='price'>Free shipping <b>$20.00</b></p>", None),
        ("<p class='price hidden'>$15.00</p><p class='price'>$20.00</p>", None),
        ("<p class='price'>20,00 € <small>inkl. MwSt., zzgl. Versand 4,90 €</small></p>", None),
    ],
)
def test_the_price_is_what_a_buyer_pays(markup, list_price):
    product = read_product(shop_page(markup + BUY))
    assert (product.price, product.list_price) == (Decimal(20), list_price)


def test_a_struck_price_alone_is_no_price():
    product = read_product(shop_page("<p class='price'><del>$20.00</del></p><p>Sold out</p>"))
    assert (product.price, product.availability) == (None, "OutOfStock")


def test_a_product_with_no_price_does_not_borrow_a_suggestions():
    cards = "".join(
        f"<li><a href='/p/{n}'><img src='/{n}.jpg'>Lid {n}</a> <b class='price'>$4</b>{BUY}</li>"
        for n in (2, 3)
    )
    product = read_product(shop_page(f"<p>Call for price</p><ul>{cards}</ul>"))
    assert (product.price, product.availability) == (None, None)


@pytest.mark.parametrize(
    ("markup", "availability"),
    [
        ("<p>已售 1200</p>", None),
        ("<p>限量发售，售完即止</p>", None),
        ("<p>已售罄</p>", "OutOfStock"),
        ("<p>库存：<b>0</b> 件</p>", "OutOfStock"),
        ("<p>库存：<b>10</b> 件</p>", "InStock"),
        ("<p>Stock: <b>0</b></p>", "OutOfStock"),
        ("<p>In stock: <b>0</b></p>", "OutOfStock"),
        ("<p>In stock: <b>No</b></p>", "OutOfStock"),
        ("<p>Unavailable</p>", "OutOfStock"),
        ("<p>Nicht auf Lager</p>", "OutOfStock"),
        ("<p>Email me when back in stock</p>", None),
        (f"<p class='d-none'>Out of stock</p>{BUY}", "InStock"),
        (f"<ul class='sizes'><li>S</li><li>M sold out</li></ul>{BUY}", "InStock"),
        (f"<p>Chat is unavailable</p>{BUY}", "InStock"),
        (f"{BUY}<p>Product unavailable</p>", None),
        (f"{BUY}<p>Availability: <b>Out of stock</b></p>", "OutOfStock"),
        ("<button disabled>Add to cart</button>", None),
    ],
)
def test_stock_is_told_only_by_words_on_this_product(markup, availability):
    assert read_product(shop_page(PRICE + markup)).availability == availability


@pytest.mark.parametrize(
    ("markup", "sku"),
    [
        ("<p>货号：AB-12</p>", "AB-12"),
        ("<p>Art.-Nr.: AB-12</p>", "AB-12"),
        ("<p>Артикул: <b>AB-12</b></p>", "AB-12"),
        ("<p>Item #AB-12 | Model: X100</p>", "AB-12"),
        ("<p>SKU: AB-12 EAN: 9780306406157</p>", "AB-12"),
        ("<dl><dt>Product code</dt><dd>AB-12</dd></dl>", "AB-12"),
        ("<table><tr><th>UPC</th><td>AB-12</td></tr></table>", "AB-12"),
        ("<p>SKU: <span>N/A</span></p>", ""),
        ("<p>SKU:</p><p>2 year warranty</p>", ""),
        ("<p>Use code: SAVE10</p>", ""),
    ],
)
def test_a_labelled_code_is_the_sku(markup, sku):
    assert read_product(shop_page(PRICE + markup)).sku == sku


def test_a_code_in_the_address_is_the_sku_if_the_page_shows_it():
    url = "https://shop.example/kettle/K204418870"
    assert read_product(shop_page(PRICE + "<p>Nummero: K204418870", url=url)).sku == "K204418870"
    assert read_product(shop_page(PRICE, url=url)).sku == ""


def test_the_particulars_are_read_from_the_page_alone():
    product = read_product(
        shop_page(
            f"""<div class="stars" aria-label="Rated 4.5 out of 5"></div><a href="#r">12 reviews</a>
            {PRICE}{BUY}<h2>Description</h2><p>Hammered from one sheet of copper.</p>
            <h2>Details</h2><table><tr><th>Weight:</th><td>1 kg</td></tr>
            <tr><th>EAN</th><td>9780306406157</td></tr><tr><th>Stock</th><td>7</td></tr></table>"""
        )
    )
    assert (product.rating, product.review_count, product.gtin) == (4.5, 12, "9780306406157")
    assert product.description == "Hammered from one sheet of copper."
    assert product.specifications == (("Weight", "1 kg"), ("EAN", "9780306406157"))


PROSE = "<p>We boiled water in each of them for a month, and noted how the handles held up.</p>" * 8
BASKET = """<table><tr><th>Item</th><th>Price</th></tr><tr><td><a href="/p/2"><img src="/2.jpg">
    Iron Pan</a></td><td class="price">$20.00</td><td>In stock</td></tr></table>
    <p>Total: $20.00</p><a>Buy now</a>"""


@pytest.mark.parametrize(
    ("title", "content"),
    [
        ("Why we like copper", f"<time>2025-03-01</time><p>It costs <b>$20</b>.</p>{PROSE}"),
        ("Shopping Cart (1 item)", BASKET),
        ("我的购物车", BASKET),
        ("Page not found", BASKET),
        ("Delivery", "<table><tr><td>Standard</td><td class='price'>$4.00</td></tr></table>"),
    ],
)
def test_other_pages_of_a_shop_give_nothing(title, content):
    reading = shop_page(content, title=title, url="https://shop.example/info/7")
    assert (is_product_page(reading), read_cards(reading)) == (False, [])


def test_a_thread_about_prices_gives_nothing():
    said = [(author, date, f"{text}<p>$20.00</p><p>In stock</p>") for author, date, text in SAID]
    reading = read_page(page(posts(said)).encode(), "https://forum.example/thread/7/", NOW)
    assert (is_product_page(reading), read_cards(reading)) == (False, [])


def test_a_shop_may_sell_a_shopping_bag():
    assert is_product_page(shop_page(PRICE + BUY, title="Shopping Bag"))


def test_a_name_says_nothing_of_stock():
    reading = shop_page(PRICE + BUY, title="Sold Out Tour T-Shirt")
    assert read_product(reading).availability == "InStock"


def test_a_price_of_nothing_is_not_replaced_by_another_sum():
    reading = shop_page(f"<p class='price'>$0.00</p>{BUY}{'<p>Boils</p>' * 8}<p>Lid: $4.00</p>")
    assert read_product(reading).price is None


def test_a_name_with_no_heading_is_taken_from_the_trail_without_its_arrow():
    html = """<meta charset="utf-8"><title>紫铜水壶 2升_水壶_好货商城</title>
        <div><a href="/">首页</a> &gt; <a href="/c/1">水壶</a> &gt; 紫铜水壶 2升</div>
        <div><p>紫铜水壶 2升</p><p>本店售价：￥99元</p><button>加入购物车</button></div>"""
    assert read_product(read_page(html.encode(), SHOP + "/p/1", NOW)).name == "紫铜水壶 2升"


def test_a_promotion_undercuts_the_shop_s_price_and_those_of_members():
    prices = {"市场价": 120, "本店售价": 99, "会员": 97, "金卡": 95, "钻石卡": 93, "促销价": 79}
    lines = "".join(f"<b>{label}：</b><i>￥{price}元</i><br>" for label, price in prices.items())
    product = read_product(shop_page(f"<p>{lines}</p><button>加入购物车</button>", lang="zh"))
    assert (product.price, product.list_price) == (79, 99)
