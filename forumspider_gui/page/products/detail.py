"""Read the product that a page is about."""

from forumspider_gui.page.products.currencies import currency_of
from forumspider_gui.page.products.pricing import choose_price
from forumspider_gui.page.products.product import Product
from forumspider_gui.page.products.stock import availability_of
from forumspider_gui.page.products.storefront import storefront_of
from forumspider_gui.page.reading import Reading


def is_product_page(reading: Reading) -> bool:
    product = None if reading.posts else read_product(reading)
    return bool(product and product.price and product.availability)


def read_product(reading: Reading) -> Product | None:
    front = storefront_of(reading.survey)
    if front.title is None or front.is_basket_or_error:
        return None
    start = front.title.index
    tags = [t for t in front.tags if t.node.index > start and not front.is_in_card(t.node)]
    notices = [n for n in front.notices if n.node.index > start and not front.is_in_card(n.node)]
    pricing = choose_price(tags[:3])
    return Product(
        front.page.url,
        front.name,
        price=pricing.tag.amount if pricing else None,
        price_text=pricing.tag.text if pricing else "",
        list_price=pricing.list_price if pricing else None,
        currency=currency_of(pricing.tag.sign, front.page) if pricing else None,
        availability=availability_of(notices),
    )
