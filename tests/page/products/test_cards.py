import json
from datetime import UTC, datetime

import pytest

from forumspider_gui.crawl.inspection import describe
from forumspider_gui.page.products.cards import read_cards
from forumspider_gui.page.products.detail import is_product_page
from forumspider_gui.page.reading import read_page
from tests.page.pages import NOW, page, row
from tests.page.products.shops import SHOP, shop_page


def card(number, rest="<p class='price'>$20.00</p>"):
    return f"""<div class="tile"><a href="/p/{number}"><img src="/{number}.jpg"></a>
        <h3><a href="/p/{number}">Kettle {number}</a></h3>{rest}</div>"""


def listed(content, **parts):
    reading = shop_page(content, title="Kettles", url=SHOP + "/c/1", **parts)
    assert not is_product_page(reading)
    return read_cards(reading)


def summary(cards):
    return [(c.product.name, c.product.price, c.product.availability) for c in cards if c.is_main]


def test_cards_without_a_price_are_kept():
    cards = card(1, "") + card(2) + card(3, "<p>Call for price</p>") + card(4, "<p>Sold out</p>")
    assert summary(listed(f"<div>{cards}</div>")) == [
        ("Kettle 1", None, None),
        ("Kettle 2", 20, None),
        ("Kettle 3", None, None),
        ("Kettle 4", None, "OutOfStock"),
    ]


@pytest.mark.parametrize("count", [1, 3])
def test_a_table_without_pictures_is_a_list(count):
    rows = "".join(
        f"<tr><td><a href='/p/{n}'>Kettle {n}</a></td><td>{n}0,50 €</td><td>Auf Lager</td></tr>"
        for n in range(1, count + 1)
    )
    cards = listed(f"<table><tr><th>Name</th><th>Preis</th><th>Lager</th></tr>{rows}</table>")
    assert summary(cards) == [(f"Kettle {n}", n * 10 + 0.5, "InStock") for n in range(1, count + 1)]


def test_a_button_means_in_stock_only_where_the_list_marks_what_is_not():
    buyable = card(1, "<p>$20</p><button>Add to cart</button>")
    beside_like = listed(f"<div>{buyable}{card(2)}</div>")
    beside_sold_out = listed(f"<div>{buyable}{card(2, '<p>Sold out</p>')}</div>")
    assert beside_like[0].product.availability is None
    assert beside_sold_out[0].product.availability == "InStock"


def test_a_products_reviews_are_no_list_of_it():
    reading = shop_page(card(1), title="Reviews", url=SHOP + "/p/1/reviews/")
    assert [card.is_main for card in read_cards(reading)] == [False]


def test_a_link_beside_the_price_is_not_the_products():
    rest = "<p class='price'>20 € <a href='/shipping'>zzgl. Porto</a></p>"
    cards = listed(f"<div>{card(1, rest)}{card(2, rest)}</div>")
    assert [card.product.url for card in cards] == [SHOP + "/p/1", SHOP + "/p/2"]


def test_a_price_in_the_name_is_not_the_price():
    cards = f"<div>{card(1)}{card(2)}</div>".replace("Kettle 1", "$50 Gift Card")
    assert summary(listed(cards))[0] == ("$50 Gift Card", 20, None)


@pytest.mark.parametrize(
    "frame",
    [
        "<aside>{}</aside>",
        "<div class='owl-carousel'>{}</div>",
        "<div><h2>猜你喜欢</h2>{}</div>",
        "<h2>Recently viewed</h2><div>{}</div>",
    ],
)
def test_suggestions_are_not_the_main_list(frame):
    cards = listed(f"<div>{card(1)}{card(2)}</div>" + frame.format(card(2) + card(3)))
    assert [(card.product.name, card.is_main) for card in cards] == [
        ("Kettle 1", True),
        ("Kettle 2", True),
        ("Kettle 3", False),
    ]


@pytest.mark.parametrize(
    ("stars", "rating"),
    [
        ("<p class='star-rating Three'></p>", 3),
        ("<div class='rating'><div style='width: 90%'></div></div>", 4.5),
        (f"<p class='rating'>{'<i class=fa-star></i>' * 4}<i class=fa-star-o></i></p>", 4),
        (f"<p class='rating'>{'<i class=fa-star></i>' * 5}</p>", None),
    ],
)
def test_stars_are_counted_where_the_markup_tells_them_apart(stars, rating):
    assert listed(card(1, stars + "<p>$20</p>"))[0].product.rating == rating


def test_a_list_built_by_scripts_is_read_from_its_markup():
    entries = [
        {
            "item": {
                "@type": "Product",
                "name": f"Kettle {n}",
                "url": f"/p/{n}",
                "offers": {"price": n},
            }
        }
        for n in (1, 2)
    ]
    source = json.dumps({"@type": "ItemList", "itemListElement": entries})
    cards = listed("", head=f'<script type="application/ld+json">{source}</script>')
    assert summary(cards) == [("Kettle 1", 1, None), ("Kettle 2", 2, None)]


def test_a_board_of_things_for_sale_has_no_cards():
    rows = "".join(row(n, f"[FS] Plane no. {n}, $40") for n in range(1, 7))
    html = page(f"<table>{rows}</table>")
    assert read_cards(read_page(html.encode(), "https://forum.example/forum/2/", NOW)) == []


def test_inspect_prints_prices_as_decimal_strings():
    html = f"<html><title>Kettles</title><h1>Kettles</h1><div>{card(1)}{card(2)}</div></html>"
    described = describe(html.encode(), SHOP + "/c/1", saved=datetime.now(UTC))
    products = json.loads(json.dumps(described["products"]))
    assert [(product["name"], product["price"]) for product in products] == [
        ("Kettle 1", "20.00"),
        ("Kettle 2", "20.00"),
    ]


@pytest.mark.parametrize("mark", ["...", "…", " [...]"])
def test_a_cut_name_is_completed_from_an_attribute_that_leads_up_to_it(mark):
    cut = card(1).replace("Kettle 1", f"Copper Ket{mark}")
    cut = cut.replace("<img", '<img alt="Picture of Copper Kettle 2 L"')
    assert listed(f"<div>{cut}{card(2)}</div>")[0].product.name == "Copper Kettle 2 L"
