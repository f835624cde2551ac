"""What is known of one product, from its page or from its card in a list."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum


class Availability(StrEnum):
    IN_STOCK = "InStock"
    OUT_OF_STOCK = "OutOfStock"


@dataclass(frozen=True, slots=True)
class Product:
    url: str
    name: str
    price: Decimal | None = None
    price_text: str = ""  # as the page shows it
    list_price: Decimal | None = None  # the higher price that is struck out or called "was"
    currency: str | None = None  # ISO 4217
    availability: Availability | None = None  # None when the page does not say
    sku: str = ""
    gtin: str = ""
    image: str = ""
    description: str = ""
    specifications: tuple[tuple[str, str], ...] = ()
    rating: float | None = None  # out of 5
    review_count: int | None = None

    @property
    def wording(self) -> str:
        """What its price says besides the figures, such as "from"."""
        return re.sub(r"[\d\s.,']+", "", self.price_text)
