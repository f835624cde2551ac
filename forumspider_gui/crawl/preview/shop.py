"""Preview a shop: its categories with their sizes, and some products with their prices."""

import math
from collections.abc import Iterable
from dataclasses import replace

from forumspider_gui.crawl.intake import link_to
from forumspider_gui.crawl.preview.findings import Sample, Section
from forumspider_gui.crawl.preview.visit import SAMPLES, Visit, clipped, extent
from forumspider_gui.crawl.scout import Look
from forumspider_gui.crawl.shop.addresses import is_front, lies_under, names_product
from forumspider_gui.crawl.shop.classing import is_whole_shop
from forumspider_gui.crawl.shop.leads import Leads, Rank
from forumspider_gui.crawl.shop.sight import Sight
from forumspider_gui.page.dom import Page
from forumspider_gui.page.products.product import Product
from forumspider_gui.store.frontier import Route
from forumspider_gui.urls.normal import normal_form, public_form

MOST_MEASURED = 12  # categories that are opened for their sizes: a preview must not become a crawl
MOST_SECTIONS = 400


def look_at_shop(visit: Visit, seed: Look) -> None:
    sight = Sight(seed.alone)
    cards = {card.url for card in (*sight.listed, *(each.product for each in sight.cards))}
    leads = Leads(sight.reading, cards, is_list=bool(sight.listed))
    is_whole = is_whole_shop(link_to(sight.url, Route.SEED), sight, leads)
    if not is_whole and sight.product and (sight.shows_product("") or not sight.listed):
        _show(visit, [sight.product])
        visit.note(part=clipped(sight.product.name), pages=1)
        return
    _show(visit, sight.listed or [card.product for card in sight.cards])
    # A home page's few products say nothing of the shop's size. A list with a pager does.
    if sight.listed and (not is_whole or sight.reading.pager.next):
        own = _measured(Section(sight.url, sight.title), sight)
        has_more = not is_whole and leads.has_children()
        visit.note(pages=own.pages, is_floor=own.is_floor or has_more)
    if not is_whole:
        visit.note(part=clipped(sight.title))
        return
    sections = _categories(sight, leads, cards)
    visit.note(index=public_form(sight.url), sections=tuple(sections.values()))
    if visit.glimpse.addresses > 1:
        return
    for section in sorted(sections.values(), key=lambda each: bool(each.parent))[:MOST_MEASURED]:
        if (look := visit.open(section.url, seed)) and (below := Sight(look.alone)).listed:
            _show(visit, below.listed)
            sections[normal_form(section.url)] = _measured(section, below)
            visit.note(sections=tuple(sections.values()))


def _show(visit: Visit, products: Iterable[Product]) -> None:
    samples = (Sample(clipped(each.name), figure=clipped(each.price_text)) for each in products)
    visit.note(samples=tuple(dict.fromkeys((*visit.glimpse.samples, *samples)))[:SAMPLES])


def _measured(section: Section, sight: Sight) -> Section:
    """The crawl reads each page of the list, and each product's own."""
    shown, (pages, is_floor) = len(sight.listed), extent(sight.reading.pager)
    if (stated := sight.stated_total()) and stated >= shown:
        return replace(section, items=stated, pages=stated + math.ceil(stated / shown))
    items = shown * pages - shown // 2 if pages > 1 else shown  # the last page is half full
    return replace(section, items=items, pages=items + pages, is_floor=is_floor)


def _categories(sight: Sight, leads: Leads, cards: set[str]) -> dict[str, Section]:
    """By their keys, in the menu's order."""
    found: dict[str, Section] = {}
    others = {normal_form(url) for url in (sight.url, *cards)}
    for lead in leads:
        key, title = normal_form(lead.url), clipped(lead.text)
        is_likely = lead.rank is Rank.LIKELY and not lead.detour and key not in others
        if is_likely and title and not (is_front(lead.url) or names_product(lead.url)):
            found.setdefault(key, Section(public_form(lead.url), title))
    if len(found) > MOST_SECTIONS:
        return {}  # a part of them would pass for the whole shop
    in_menu, earlier = _menu_parents(sight.reading.page), dict[str, Section]()
    for key, section in found.items():
        # Only an earlier entry can be the parent, so that there is never a circle.
        above = [other for other in earlier.values() if lies_under(section.url, other.url)]
        nearest = max(above, key=lambda other: len(other.url), default=None)
        parent = earlier.get(in_menu.get(key, "")) or nearest
        earlier[key] = replace(section, parent=parent.url if parent else "")
    return earlier


def _menu_parents(page: Page) -> dict[str, str]:
    """For each link in a nested list, the link that heads the entry around it."""
    parents: dict[str, str] = {}
    for link in page.tree.iterfind(".//li//li//a[@href]"):
        head = list(link.iterancestors("li"))[1].find(".//a")
        is_own_head = head is not None and len(list(head.iterancestors("li"))) < len(
            list(link.iterancestors("li"))
        )
        url = page.address(link.get("href", ""))
        above = page.address(head.get("href", "")) if head is not None and is_own_head else None
        if url and above:
            parents.setdefault(normal_form(url), normal_form(above))
    return parents
