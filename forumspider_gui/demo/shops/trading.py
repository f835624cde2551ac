"""What each later day does to a shop's products."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from forumspider_gui.demo.days import checked_day, lot
from forumspider_gui.demo.shops.catalogue import (
    FOLDERS,
    SampleProduct,
    Shop,
    product_from,
    scaled,
    shop_at,
)

# New prices as percentages of the old. One cut is deep enough to set off a typical alert.
CUTS = (80, 93)
RISES = (106, 115)

Stock = dict[int, SampleProduct]


@lru_cache(maxsize=8)
def stock_on(host: str, day: int) -> Stock:
    """The products on sale, by number."""
    shop = shop_at(host)
    stock = {product.number: product for product in shop.first_products}
    for today in range(2, checked_day(day) + 1):
        _trade(shop, stock, today)
    return stock


def _trade(shop: Shop, stock: Stock, day: int) -> None:
    shared = _shared_identities()
    usual = {product.number: product.price for product in shop.first_products}
    staples = {product.number for product in shop.staples}
    waiting = [product for product in stock.values() if product.number not in staples]
    waiting.sort(key=lambda product: lot(product.sku, day))

    def take(merit: Callable[[SampleProduct], tuple[int, ...]]) -> SampleProduct:
        """The product that suits best. None is taken twice, so each change stands alone."""
        product = max(waiting, key=merit)
        waiting.remove(product)
        return replace(product, changed_on=day)

    def drift(product: SampleProduct) -> int:
        return int(product.price.compare(usual.get(product.number, product.price)))

    restocked = take(lambda product: (not product.in_stock,))
    sold_out = take(lambda product: (product.in_stock,))
    changed = [replace(restocked, in_stock=True), replace(sold_out, in_stock=False)]
    # Cuts go to what has risen and rises to what was cut, so that prices never wander far.
    for percent in CUTS:
        cut = take(lambda p: (p.in_stock, drift(p) >= 0, p.identity in shared))
        was = cut.list_price or cut.price
        changed.append(replace(cut, price=scaled(cut.price, percent), list_price=was))
    for percent in RISES:
        risen = take(lambda p: (p.in_stock, -drift(p)))
        changed.append(replace(risen, price=scaled(risen.price, percent), list_price=None))
    sizes = Counter(product.category for product in stock.values())
    removed = take(lambda p: (p.identity not in shared, p.in_stock, sizes[p.category]))
    del stock[removed.number]
    stock.update({product.number: product for product in [*changed, _arrival(shop, day)]})


def _arrival(shop: Shop, day: int) -> SampleProduct:
    place, brand, series, *rest = shop.arrivals[(day - 2) % len(shop.arrivals)]
    category = next(category for category in shop.categories if category.name == place)
    number = shop.first_products[-1].number + day - 1
    product = product_from([brand, f"{series}-{100 + day}", *rest], shop.host, category, number)
    return replace(product, in_stock=True, list_price=None, changed_on=day)


def _shared_identities() -> set[tuple[str, str]]:
    one, other = ({p.identity for p in shop_at(host).first_products} for host in FOLDERS)
    return one & other
