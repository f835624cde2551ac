import json
from decimal import Decimal

import pytest

from forumspider_gui.page.products.detail import is_product_page, read_product
from tests.page.products.shops import SHOP, shop_page

OFFER = {"@type": "Offer", "price": 20.1, "priceCurrency": "EUR"}
KETTLE = {"@type": "Product", "name": "Copper Kettle", "sku": "K1", "offers": OFFER}


def script(source):
    source = source if isinstance(source, str) else json.dumps(source)
    return f'<script type="application/ld+json">{source}</script>'


@pytest.mark.parametrize(
    "markup",
    [
        script(KETTLE),
        script([{"@type": "WebSite"}, KETTLE]),
        script({"@graph": [KETTLE | {"offers": {"@id": "#o"}}, OFFER | {"@id": "#o"}]}),
        script(KETTLE | {"offers": {"lowPrice": "20,10", "highPrice": 30, "priceCurrency": "€"}}),
        script(KETTLE | {"offers": {"priceSpecification": [OFFER]}}),
        script(f"//<![CDATA[\n{json.dumps(KETTLE)[:-1]},}};\n//]]>"),
        script(json.dumps(KETTLE | {"description": "A 9 inch lid"}).replace(" inch", '"')),
        script([KETTLE | {"name": "Iron Pan", "sku": "P1", "offers": {"price": 5}}, KETTLE]),
        """<div itemscope itemtype="https://schema.org/Product"><meta itemprop="sku" content="K1">
            <div itemprop="offers" itemscope><meta itemprop="price" content="20.10">
            <meta itemprop="priceCurrency" content="EUR"></div></div>""",
        """<div typeof="schema:Product"><meta property="schema:sku" content="K1">
            <div rel="schema:offers"><p typeof="schema:Offer"><meta property="schema:price"
            content="20.10"><meta property="schema:priceCurrency" content="EUR"></div></div>""",
    ],
)
def test_markup_is_read_in_its_many_forms(markup):
    product = read_product(shop_page(markup))
    assert (product.price, product.currency, product.sku) == (Decimal("20.10"), "EUR", "K1")


@pytest.mark.parametrize("source", ["", "{", "null", "[" * 5000, '{"@type": {"a": []}}'])
def test_hopeless_json_costs_only_itself(source):
    assert read_product(shop_page(script(source) + "<p class='price'>$5</p>")).price == 5


def test_open_graph_is_enough():
    head = """<meta property="product:price:amount" content="20">
        <meta property="product:availability" content="out of stock">"""
    product = read_product(shop_page("", head=head))
    assert (product.price, product.availability) == (20, "OutOfStock")


def test_the_variant_is_the_one_that_the_page_shows():
    variants = [
        {"@type": "Product", "sku": sku, "offers": {"price": price, "availability": stock}}
        for sku, price, stock in [("S", 20, "InStock"), ("L", 30, "schema:OutOfStock")]
    ]
    group = {"@type": "ProductGroup", "name": "Copper Kettle", "hasVariant": variants}
    product = read_product(shop_page(script(group) + "<p class='price'>$30</p>"))
    assert (product.price, product.sku, product.availability) == (30, "L", "OutOfStock")


@pytest.mark.parametrize(
    ("shown", "price"),
    [
        ("<p class='price'><del>20,10 €</del> 15,00 €</p>", "15"),
        ("<p class='price'>24,12 €</p>", "24.12"),
        ("<p><b>24,12 €</b></p><button>Add to cart</button>", "24.12"),
        ("<p class='price'>24,12 €</p><p class='price-tax'>Ex Tax: 20,10 €</p>", "24.12"),
        ("<p>Gift wrapping of any order costs a further 3,00 € at the till.</p>", "20.10"),
    ],
)
def test_a_plain_price_tag_overrules_markup(shown, price):
    assert read_product(shop_page(script(KETTLE) + shown)).price == Decimal(price)


def test_a_sold_out_button_overrules_markup():
    markup = script(KETTLE | {"offers": OFFER | {"availability": "InStock"}})
    reading = shop_page(markup + "<button disabled>Sold out</button>")
    assert read_product(reading).availability == "OutOfStock"


def test_ratings_are_scaled_and_list_prices_kept():
    former = {"priceType": "https://schema.org/StrikethroughPrice", "price": 25}
    rating = {"ratingValue": 90, "bestRating": 100, "reviewCount": "1,204"}
    stated = KETTLE | {"aggregateRating": rating, "offers": OFFER | {"priceSpecification": former}}
    product = read_product(shop_page(script(stated)))
    assert (product.rating, product.review_count, product.list_price) == (4.5, 1204, 25)


def test_a_category_that_declares_itself_a_product_is_none():
    cards = "".join(
        f"<li><a href='/p/{n}'><img src='/{n}.jpg'>Kettle {n}</a> <b class='price'>$2{n}</b></li>"
        for n in (2, 3, 4)
    )
    offers = {"@type": "AggregateOffer", "lowPrice": 22}
    markup = script({"@type": "Product", "name": "Kettles", "offers": offers})
    assert not is_product_page(
        shop_page(f"{markup}<ul>{cards}</ul>", title="Kettles", url=SHOP + "/c/1")
    )
