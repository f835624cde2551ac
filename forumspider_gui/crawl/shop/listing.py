"""File a page of a list, or a page that leads to lists."""

from dataclasses import replace

from forumspider_gui.crawl.shop.addresses import lies_under
from forumspider_gui.crawl.shop.books import CHANNEL, LIST, OTHER, Books
from forumspider_gui.crawl.shop.browsing import Origin
from forumspider_gui.crawl.shop.carding import Carding
from forumspider_gui.crawl.shop.paging import Paging
from forumspider_gui.crawl.shop.sight import Sight
from forumspider_gui.page.text import letters
from forumspider_gui.store.frontier import Link, Route
from forumspider_gui.store.places import Place
from forumspider_gui.store.shelves import Extent, Shelf
from forumspider_gui.urls.normal import normal_form


class Listing:
    def __init__(self, books: Books, carding: Carding, paging: Paging) -> None:
        self._books, self._carding, self._paging = books, carding, paging

    def draft(self, link: Link, place: Place, sight: Sight, kind: str) -> Shelf:
        """The shelf that a first page begins, or begins anew."""
        old = self._books.shelves.find(link.id)
        return Shelf(
            link.id,
            place.shop,
            kind,
            sight.title,
            self._parent_of(link, sight),
            is_seed=link.route is Route.SEED,
            is_selection=place.is_selection or self._is_view(link, sight),
            is_watched=old is not None and old.is_watched,
            visit=self._books.visit,
            opening=sight.opening(),
            pages=max(sight.reading.pager.numbered, default=1),
            stated=sight.stated_total(),
        )

    def file(self, origin: Origin, shelf: Shelf) -> tuple[Origin, list[str]]:
        """Returns the origin as the links of its page are to see it, and the addresses queued."""
        books, link, sight = self._books, origin.link, origin.sight
        shelf = books.shelves.save(shelf)
        place = replace(origin.place, shelf_id=shelf.id, is_selection=shelf.is_selection)
        books.places.save(place)
        known = books.products.last_id()
        shown = [self._carding.shelve(link, place, shelf, card) for card in sight.listed]
        added = [shelving.product_id for shelving in shown if shelving]
        is_own = shelf.is_selection and not all(map(books.shelvings.is_in_category, added))
        shelf = replace(shelf, repeats=0 if added else shelf.repeats + 1)
        taken = [card.url for card in sight.listed]
        if sight.listed:
            taken += self._paging.turn(link, place, shelf, sight.reading.pager, is_own)
            self._promote(shelf.parent_id, place)
        else:
            self._paging.end(shelf, link.page_number or 1)
        has_news = any(product_id > known for product_id in added)
        return replace(origin, place=place, is_watched=shelf.is_watched, has_news=has_news), taken

    def is_below_origin(self, link: Link, sight: Sight) -> bool:
        """Whether a page that a watched category linked to is one of its subcategories."""
        books = self._books
        origin = books.frontier.get(link.found_on or link.id)
        shelf = books.shelves.find((books.place_of(origin) or Place(0, "")).shelf_id)
        if shelf is None or lies_under(link.url, origin.url):
            return True
        above = [c for c in sight.reading.heading.trail if letters(c.text) != letters(sight.title)]
        if not above:
            return not books.shelvings.holdings(shelf.shop).get(shelf.id)
        first = books.frontier.get(shelf.id)
        return any(
            normal_form(crumb.url) == first.key or letters(crumb.text) == letters(shelf.title)
            for crumb in above
        )

    def _parent_of(self, link: Link, sight: Sight) -> int | None:
        frontier = self._books.frontier
        own = link.key, normal_form(sight.url)
        origin = frontier.get(link.found_on) if link.found_on else None
        for crumb in reversed(sight.reading.heading.trail):
            key = normal_form(crumb.url)
            if key not in own and letters(crumb.text) != letters(sight.title):
                parent = frontier.find(key)
                return parent and (parent.found_on if parent.route is Route.ALIAS else parent.id)
        return origin.id if origin and lies_under(link.url, origin.url) else None

    def _is_view(self, link: Link, sight: Sight) -> bool:
        """A facet keeps the heading of the category that it narrows."""
        if link.found_on is None or letters(link.anchor) == letters(sight.title):
            return False
        origin = self._books.frontier.get(link.found_on)
        shelf = self._books.shelves.find(origin.id)
        titles = {
            letters(text) for text in (sight.title, origin.anchor, (shelf and shelf.title) or "")
        }
        return shelf is not None and len(titles) == 1

    def _promote(self, parent_id: int | None, place: Place) -> None:
        """A page with no product of its own shows itself a channel by having a list below it."""
        books = self._books
        link = books.frontier.get(parent_id) if parent_id else None
        own = books.place_of(link)
        if link is None or own is None or link.page_id is None or link.kind not in (LIST, OTHER):
            return
        shelf = books.shelves.find(link.id)
        is_bare = shelf is None or (shelf.extent is Extent.WHOLE and shelf.opening == "")
        if is_bare and books.corrected(link, CHANNEL) == CHANNEL:
            blank = Shelf(link.id, place.shop, CHANNEL, extent=Extent.WHOLE, visit=books.visit)
            books.shelves.save(replace(shelf or blank, kind=CHANNEL))
            books.places.save(replace(own, shelf_id=link.id))
            books.frontier.save(replace(link, kind=CHANNEL, page_number=1))
