"""Prices, stock and checks, as the window words them."""

from datetime import datetime
from decimal import Decimal

from PySide6.QtCore import QCoreApplication, QLocale

from forumspider_gui.store.shop_reader import ProductLine
from forumspider_gui.ui import wording


def money(amount: Decimal | None, currency: str | None) -> str:
    """With the currency's code, since $ and ¥ each stand for several."""
    if amount is None:
        return ""
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)
    places = len(f"{amount:f}".partition(".")[2])
    figure = locale.toString(float(amount), "f", places and max(places, 2))
    return f"{figure} {currency or ''}".strip()


def price(product: ProductLine) -> str:
    return money(product.price, product.currency)


def stock(product: ProductLine) -> str:
    if product.removed:
        return QCoreApplication.translate("shop", "Removed")
    return {
        "InStock": QCoreApplication.translate("shop", "In stock"),
        "OutOfStock": QCoreApplication.translate("shop", "Sold out"),
    }.get(product.availability or "", QCoreApplication.translate("shop", "Not stated"))


def rating(product: ProductLine) -> str:
    if product.rating is None:
        return ""
    stars = f"★ {QLocale().toString(product.rating, 'f', 1)}"
    return f"{stars} ({wording.number(product.review_count)})" if product.review_count else stars


def checked(product: ProductLine) -> str:
    if product.check_failure:
        return QCoreApplication.translate("shop", "Could not check")
    if product.checked_at is None:
        return QCoreApplication.translate("shop", "Not yet")
    return local_time(product.checked_at).partition(" ")[0]


def local_time(iso: str) -> str:
    return f"{datetime.fromisoformat(iso).astimezone():%Y-%m-%d %H:%M}"
