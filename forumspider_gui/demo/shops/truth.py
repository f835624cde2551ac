"""What the shops hold, for tests to compare a crawl with."""

from urllib.parse import urlsplit

from forumspider_gui.demo.addresses import SAMPLE_SHOP_URLS
from forumspider_gui.demo.shops.catalogue import SampleProduct
from forumspider_gui.demo.shops.trading import stock_on


def sample_products(shop_url: str, day: int = 1) -> list[SampleProduct]:
    """What one of `SAMPLE_SHOP_URLS` lists on that day, sold out or not."""
    return list(stock_on(urlsplit(shop_url).netloc, day).values())


def shared_products(day: int = 1) -> list[tuple[SampleProduct, SampleProduct]]:
    """The products that both shops list, as (English, Chinese).

    Where the second has no `gtin`, only the brand and model in the names tie the two together.
    """
    english, chinese = (sample_products(url, day) for url in SAMPLE_SHOP_URLS)
    return [(one, other) for one in english for other in chinese if one.identity == other.identity]
