"""Read the product cards of a list page."""

from dataclasses import dataclass

from forumspider_gui.page.products.currencies import currency_of
from forumspider_gui.page.products.detail import is_product_page
from forumspider_gui.page.products.pricing import choose_price
from forumspider_gui.page.products.product import Product
from forumspider_gui.page.products.stock import availability_of
from forumspider_gui.page.products.storefront import storefront_of
from forumspider_gui.page.reading import Reading


@dataclass(frozen=True, slots=True)
class Card:
    product: Product
    is_main: bool  # false in side boxes, carousels and recommendations


def read_cards(reading: Reading) -> list[Card]:
    front = storefront_of(reading.survey)
    if reading.posts or front.is_basket_or_error:
        return []
    is_list = not is_product_page(reading)
    cards = []
    for box in front.boxes:
        pricing = choose_price(front.tags_in(box.node))
        product = Product(
            box.url,
            box.name,
            price=pricing.tag.amount if pricing else None,
            price_text=pricing.tag.text if pricing else "",
            list_price=pricing.list_price if pricing else None,
            currency=currency_of(pricing.tag.sign, front.page) if pricing else None,
            availability=availability_of(front.notices_in(box.node)),
        )
        cards.append(Card(product, is_list and not reading.noise.around(box.node)))
    return cards
