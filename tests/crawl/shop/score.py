"""Crawl each generated shop on two days at full size: python -m tests.crawl.shop.score."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.crawl.shop.fronts import FRONTS, MORE_FRONTS
from tests.crawl.shop.living import LivingShop
from tests.server import Server

PRODUCTS, PAGE_SIZE = 240, 12


def overlap(found, true):
    right = (found & true).total()
    return f"recall {right / true.total():.3f} precision {right / max(found.total(), 1):.3f}"


def score(front, path):
    with Server() as server:
        shop = LivingShop(server, path, front, PRODUCTS, PAGE_SIZE)
        needed = shop.front.needed
        shop.crawl(front.START, max_pages=5 * needed)
        products, fetches = overlap(shop.held(), shop.truth()), len(shop.fetched) / needed
        print(f"{front.__name__:12} crawl: products {products}, fetches {fetches:.3f}")
        expected = shop.expected(shop.goods.next_day())
        shop.recrawl()
        products, fetches = overlap(shop.held(), shop.truth()), len(shop.fetched) / needed
        changes = overlap(shop.changes(), expected)
        print(f"{'':10} recrawl: products {products}, fetches {fetches:.3f}, changes {changes}")


if __name__ == "__main__":
    for each in (*FRONTS, *MORE_FRONTS):
        if each.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            with TemporaryDirectory() as folder:
                score(each, Path(folder, "shop.fspider"))
