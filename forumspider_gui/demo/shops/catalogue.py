"""The shops' categories and products on day 1, read from `resources/sample/shops`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from forumspider_gui.demo.addresses import CHINESE_SHOP_HOST, ENGLISH_SHOP_HOST
from forumspider_gui.demo.days import lot
from forumspider_gui.demo.files import read_toml

FOLDERS = {ENGLISH_SHOP_HOST: "harbour", CHINESE_SHOP_HOST: "qinghe"}
# GS1 keeps this prefix for demonstrations, so no real product has one of these barcodes.
GTIN_PREFIX = "952"
# On day 1, one product in so many is sold out, and one in so many is on offer.
SOLD_OUT_EVERY = 11
ON_OFFER_EVERY = 4


@dataclass(frozen=True)
class Channel:
    key: str
    name: str
    text: str


@dataclass(frozen=True)
class Category:
    name: str
    path: str
    picture: str
    channel: str | None


@dataclass(frozen=True)
class SampleProduct:
    """One product as its page shows it. `gtin` is None where the page has none."""

    host: str
    path: str
    number: int
    category: Category
    name: str
    brand: str
    model: str
    sku: str
    gtin: str | None
    price: Decimal
    list_price: Decimal | None
    in_stock: bool
    description: str
    material: str
    size: str
    rating: float
    review_count: int
    currency: str = "CNY"
    changed_on: int = 1

    @property
    def url(self) -> str:
        return f"http://{self.host}{self.path}"

    @property
    def image_path(self) -> str:
        return f"/images/{self.number}.svg"

    @property
    def image(self) -> str:
        return f"http://{self.host}{self.image_path}"

    @property
    def availability(self) -> str:
        return "InStock" if self.in_stock else "OutOfStock"

    @property
    def identity(self) -> tuple[str, str]:
        """Equal for the same product in both shops."""
        return self.brand, self.model


@dataclass(frozen=True)
class Shop:
    host: str
    folder: str
    channels: tuple[Channel, ...]
    categories: tuple[Category, ...]
    first_products: tuple[SampleProduct, ...]
    # One of each category, which no day changes.
    staples: tuple[SampleProduct, ...]
    arrivals: tuple[Sequence[str], ...]
    banners: tuple[str, ...]

    def banner(self, day: int) -> str:
        return self.banners[(day - 1) % len(self.banners)]


@cache
def shop_at(host: str) -> Shop:
    data = read_toml("shops", FOLDERS[host], "catalogue.toml")
    categories: list[Category] = []
    products: list[SampleProduct] = []
    staples: list[SampleProduct] = []
    for entry in data["categories"]:
        key, channel = entry["key"], entry.get("channel")
        path = f"/{channel}/{key}/" if channel else f"/list.php?cat={key}"
        categories.append(Category(entry["name"], path, entry["picture"], channel))
        for row in entry["products"]:
            number = data["first_number"] + len(products)
            products.append(product_from(row, host, categories[-1], number))
        staples.append(products[-1])
    return Shop(
        host=host,
        folder=FOLDERS[host],
        channels=tuple(Channel(**entry) for entry in data.get("channels", ())),
        categories=tuple(categories),
        first_products=tuple(products),
        staples=tuple(staples),
        arrivals=tuple(data["arrivals"]),
        banners=tuple(data["banners"]),
    )


def product_from(row: Sequence[str], host: str, category: Category, number: int) -> SampleProduct:
    brand, model, name, amount, material, size, description = row
    price = Decimal(amount)
    gtin: str | None = _gtin(brand, model)
    if host == ENGLISH_SHOP_HOST:
        name = f"{brand} {model} {name}"
        slug = re.sub(r"\W+", "-", name.lower().replace("'", ""))
        path, sku = f"/products/{slug}", f"HG-{number}"
    else:
        path, sku = f"/goods.php?id={number}", f"QH{number:06}"
        gtin = None if model in name else gtin
    return SampleProduct(
        host=host,
        path=path,
        number=number,
        category=category,
        name=name,
        brand=brand,
        model=model,
        sku=sku,
        gtin=gtin,
        price=price,
        list_price=scaled(price, 125) if number % ON_OFFER_EVERY == 1 else None,
        in_stock=number % SOLD_OUT_EVERY != 3,
        description=description,
        material=material,
        size=size,
        rating=(38 + lot(sku, "rating") % 12) / 10,
        review_count=5 + lot(sku, "reviews") % 240,
    )


def scaled(price: Decimal, percent: int) -> Decimal:
    """That share of a price, in whole yuan."""
    return Decimal(f"{round(price * percent / 100)}.00")


def _gtin(brand: str, model: str) -> str:
    digits = f"{GTIN_PREFIX}{lot(brand, model) % 10**9:09}"
    weighted = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits))
    return f"{digits}{-weighted % 10}"
