"""Orders a shop's products and cuts them into pages."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from forumspider_gui.demo.days import lot
from forumspider_gui.demo.shops.catalogue import SampleProduct

ORDERS: dict[str, Callable[[SampleProduct], Decimal | float | str]] = {
    "price": lambda product: product.price,
    "name": lambda product: product.name,
    "rating": lambda product: -product.rating,
}


@dataclass(frozen=True)
class Listing:
    products: list[SampleProduct]
    page: int
    pages: int
    total: int


def ordered(products: Iterable[SampleProduct], day: int, order: str = "") -> list[SampleProduct]:
    """With no order named, the shop's own, which is different every day."""
    featured = sorted(products, key=lambda product: lot(product.sku, day, "order"))
    return sorted(featured, key=ORDERS[order]) if order in ORDERS else featured


def paged(products: list[SampleProduct], asked: str, size: int) -> Listing:
    """A page past the end shows the last one again."""
    pages = max(math.ceil(len(products) / size), 1)
    try:
        page = min(max(int(asked), 1), pages)
    except ValueError:
        page = 1
    return Listing(products[(page - 1) * size : page * size], page, pages, len(products))
