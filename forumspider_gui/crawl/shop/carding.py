"""Take in a list's cards, and open a product's page only if its card cannot settle the matter."""

import re
from dataclasses import replace

from forumspider_gui.crawl.shop.addresses import tail_of
from forumspider_gui.crawl.shop.books import CONTENT, INDEX, OTHER, Books, shop_link
from forumspider_gui.crawl.shop.detours import Detour
from forumspider_gui.crawl.shop.identity import SAME_PRODUCT, twin_of_card
from forumspider_gui.crawl.shop.leads import Rank
from forumspider_gui.crawl.shop.ledger import Ledger
from forumspider_gui.page.products.product import Product
from forumspider_gui.store.frontier import Link, Route, State
from forumspider_gui.store.places import Place
from forumspider_gui.store.products import Ware
from forumspider_gui.store.shelves import Shelf, Shelving
from forumspider_gui.urls.normal import public_form

STEEPEST = 4  # a price so many times higher or lower is as likely misread, so the page is asked


class Carding:
    def __init__(self, books: Books, ledger: Ledger) -> None:
        self._books, self._ledger = books, ledger

    def shelve(self, origin: Link, place: Place, shelf: Shelf, card: Product) -> Shelving | None:
        """Returns what was stored, unless the card is no product's or the visit has had it."""
        books = self._books
        link = _link_of(card, origin, Rank.PRODUCT)
        known = books.frontier.find(link.key)
        own = books.place_of(known)
        if known:
            books.intake.is_duplicate(link.url)
        ware = books.products.find(own.product_id) if own else None
        if own is None or ware is None:
            if self._is_no_product(link, known, own, shelf):
                return None
            own, ware = self._admit(link, known, place, card)
        if ware.dismissed:
            return None
        earlier = books.shelvings.of_product(ware.id)
        before = next((s for s in earlier if (s.shelf_id, s.link_id) == (shelf.id, own.id)), None)
        if before and before.visit == books.visit:
            return None
        wording = re.sub(r"[\d\s.,']+", "", card.price_text)
        meaning = card.price, card.list_price, card.currency, card.availability, wording
        shelving = Shelving(shelf.id, own.id, ware.id, books.visit, *meaning)
        shelving = books.shelvings.save(replace(shelving, id=before.id if before else 0))
        is_fresh = ware.first_visit == books.visit and not ware.read_visit
        ware = replace(
            ware,
            seen_visit=books.visit,
            card_name=ware.card_name or card.name,
            card_image=ware.card_image or card.image,
            is_news=ware.is_news or (is_fresh and (shelf.is_watched or place.is_news)),
        )
        self._weigh(books.products.save(ware), shelving, before, earlier)
        return shelving

    def suggest(self, origin: Link, place: Place, card: Product) -> None:
        """A side box may show a product that no list has."""
        books, link = self._books, _link_of(card, origin, Rank.SUGGESTED)
        known = books.frontier.find(link.key)
        if known and known.route is not Route.ASIDE:
            books.intake.is_duplicate(link.url)
        elif twin := twin_of_card(books, place.shop, card):
            own = Place(0, place.shop, place.is_whole, product_id=twin.id)
            books.alias(replace(link, found_on=twin.link_id), own, SAME_PRODUCT)
        elif books.corrected(link, CONTENT) != OTHER:
            books.want(link, Place(0, place.shop, place.is_whole))

    def _is_no_product(
        self, link: Link, known: Link | None, own: Place | None, shelf: Shelf
    ) -> bool:
        books = self._books
        kind = books.corrected(link, CONTENT)
        if kind != CONTENT and known is None:
            if kind != OTHER:
                listing = replace(link, route=Route.LINK, kind=kind, priority=Rank.LIKELY)
                books.want(listing, Place(0, shelf.shop, not shelf.is_seed or shelf.kind == INDEX))
            elif not books.intake.is_duplicate(link.url):
                books.intake.skip(replace(link, route=Route.ASIDE), Detour.CORRECTED)
        if kind != CONTENT or (own and own.shelf_id):
            return True
        return known is not None and known.page_id is not None and known.kind != CONTENT

    def _admit(
        self, link: Link, known: Link | None, place: Place, card: Product
    ) -> tuple[Place, Ware]:
        books = self._books
        own = Place(0, place.shop, place.is_whole)
        if twin := twin_of_card(books, place.shop, card):
            alias, own = replace(link, found_on=twin.link_id), replace(own, product_id=twin.id)
            return books.alias(alias, own, SAME_PRODUCT), twin
        if known is None or known.route is Route.ASIDE:
            with books.intake.uncounted():
                own = books.want(link, own)
        else:
            route = Route.SEED if known.route is Route.SEED else Route.ROW
            books.frontier.save(replace(link, id=known.id, route=route, page_id=known.page_id))
            own = replace(own, id=known.id, asked_visit=books.visit)
        ware = Ware(
            place.shop,
            own.id,
            public_form(link.url),
            tail_of(link.url),
            card.name,
            card.sku,
            card.gtin,
            card.price,
            card.list_price,
            card.currency,
            card.availability,
            card.image,
            rating=card.rating,
            review_count=card.review_count,
            first_visit=books.visit,
        )
        ware = books.products.save(ware)
        books.products.observe(ware, "card", books.visit)
        return books.places.save(replace(own, product_id=ware.id)), ware

    def _weigh(
        self, ware: Ware, card: Shelving, before: Shelving | None, earlier: list[Shelving]
    ) -> None:
        books = self._books
        if ware.first_visit == books.visit:
            return
        if not ware.read_visit:
            # Its page has never been readable, so its cards are all that there is.
            if before and (before.price, before.currency) == (ware.price, ware.currency):
                self._ledger.take_card(ware, card)
            return
        like = before or next(iter(earlier), None)
        has_price_news = _has_price_news(ware, card, like)
        has_stock_news = card.availability not in (
            ware.availability,
            like.availability if like else None,
        )
        is_coming = books.frontier.get(ware.link_id).state is State.QUEUED
        is_settled = not (
            ware.removed
            or ware.is_doubted
            or (has_price_news and (is_coming or not _settles_price(ware, card, before)))
            or (has_stock_news and (is_coming or not _settles_stock(ware, card, before)))
        )
        if not is_settled:
            books.products.save(replace(ware, is_doubted=True))
            books.ask(ware.link_id, Rank.PRODUCT)
        elif not is_coming:
            # Where the card differs from the page as it always has, the page's word stands.
            is_price_true = has_price_news or card.price == ware.price
            price = card.price if is_price_true and card.currency == ware.currency else None
            stock = card.availability if has_stock_news else None
            list_price = card.list_price or (None if has_price_news else ware.list_price)
            shown = replace(card, price=price, list_price=list_price, availability=stock)
            self._ledger.take_card(ware, shown)


def _link_of(card: Product, origin: Link, rank: Rank) -> Link:
    link = shop_link(card.url, Route.ROW, card.name, origin.id)
    return replace(link, kind=CONTENT, priority=rank)


def _has_price_news(ware: Ware, card: Shelving, like: Shelving | None) -> bool:
    shown = card.price, card.currency
    if like is None:
        return card.price is not None and shown != (ware.price, ware.currency)
    return shown not in ((like.price, like.currency), (ware.price, ware.currency))


def _settles_price(ware: Ware, card: Shelving, before: Shelving | None) -> bool:
    """Only a card that agreed with the page last time is believed, and only in the same terms."""
    if before is None or not card.price or not before.price or before.price != ware.price:
        return False
    if (before.currency, before.wording) != (card.currency, card.wording):
        return False
    # A range, or a price "from", is that of one variant, and the page may show another.
    is_range = re.search(r"(?i)from|\bab\b|起|[-–~]", card.wording) is not None
    is_steep = max(card.price, before.price) > STEEPEST * min(card.price, before.price)
    return card.currency == ware.currency and not is_range and not is_steep


def _settles_stock(ware: Ware, card: Shelving, before: Shelving | None) -> bool:
    was_true = before is not None and before.availability == ware.availability
    return was_true and None not in (card.availability, ware.availability)
