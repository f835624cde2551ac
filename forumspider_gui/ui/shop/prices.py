"""Turn what was observed of a product into a line of a plot."""

from datetime import datetime

from forumspider_gui.store.shop_reader import Observation, ProductLine
from forumspider_gui.ui.kit.plot import Series

MOST_DOTS = 40  # more would hide the line


def price_series(name: str, product: ProductLine, history: list[Observation]) -> Series:
    """A price in another currency than today's leaves a gap."""
    times = [datetime.fromisoformat(each.seen_at).timestamp() for each in history]
    prices = [
        float(each.price) if each.price is not None and each.currency == product.currency else None
        for each in history
    ]
    return Series(name, times, prices, steps=True, dots=len(history) <= MOST_DOTS)
