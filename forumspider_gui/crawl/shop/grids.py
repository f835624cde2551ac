"""Find the products of a category whose cards show no price: a picture and a name each."""

from collections import defaultdict

from forumspider_gui.crawl.shop.addresses import lies_under, names_category, pattern_of
from forumspider_gui.crawl.shop.detours import detour_of
from forumspider_gui.page.products.product import Product
from forumspider_gui.page.reading import Reading
from forumspider_gui.urls.normal import same_site, without_fragment
from forumspider_gui.urls.paging import has_page_number

SHORTEST_GRID = 3


def priceless_cards(reading: Reading) -> list[Product]:
    """They may be tiles of subcategories after all, which their own pages will show."""
    page = reading.page
    if not names_category(page.url):
        return []
    names: dict[str, str] = defaultdict(str)
    pictured = set()
    for link in page.links:
        url = without_fragment(page.target(link) or "")
        if url and same_site(url, page.url) and not reading.noise.around(link):
            picture = next((node for node in page.inside(link) if node.tag == "img"), None)
            name = page.line_of(link) or (picture.get("alt") if picture else "")
            names[url] = max(names[url], name, key=len)
            pictured |= {url} if picture else set()
    grids = defaultdict(list)
    for url, name in names.items():
        is_category = pattern_of(url) == pattern_of(page.url) or lies_under(url, page.url)
        if url in pictured and name and not is_category and not detour_of(url, name):
            grids[pattern_of(url)].append(Product(url, name))
    grid = max(grids.values(), key=len, default=[])
    return grid if len(grid) >= SHORTEST_GRID or has_page_number(page.url) else []
