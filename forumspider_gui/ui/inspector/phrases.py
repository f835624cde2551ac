"""The inspector's findings in plain words."""

from functools import cached_property

from PySide6.QtCore import QObject

from forumspider_gui.crawl.inspecting.inspection import Inspection
from forumspider_gui.page.marks import Area, Fate, Field, Item, Mark, PageLink, Value
from forumspider_gui.store.facts import Sort
from forumspider_gui.ui import wording
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.sentences import told


class Phrases(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._looks = looks()

    def summary(self, inspection: Inspection) -> str:
        if inspection.count(Item.PRODUCT):
            return self.tr("A product's page")
        kinds = {
            Item.CARD: (self.tr("A page with 1 product"), self.tr("A page with {} products")),
            Item.POST: (self.tr("A thread with 1 post"), self.tr("A thread with {} posts")),
            Item.ROW: (self.tr("A list with 1 row"), self.tr("A list with {} rows")),
        }
        for item, (one, more) in kinds.items() if inspection.mode is not Sort.TOPIC else ():
            if count := inspection.count(item):
                return one if count == 1 else more.format(wording.number(count))
        if wall := inspection.reading.wall:
            return wall
        return {
            Sort.FORUM: self.tr("A page with no posts and no list"),
            Sort.SHOP: self.tr("A page with no products"),
        }.get(inspection.mode, self.tr("A page, read for its text and its links"))

    def reader(self, mode: Sort) -> str:
        return {
            Sort.FORUM: self.tr("as the forum crawl read it"),
            Sort.SHOP: self.tr("as the shop crawl read it"),
            Sort.TOPIC: self.tr("as the topic crawl read it"),
            Sort.AUTO: self.tr("read alone, outside any crawl"),
        }[mode]

    def name(self, area: Area) -> str:
        """Short enough for a tag on the page."""
        if area.mark is Mark.FIELD:
            return self.field(area.values[0])
        if area.mark is Mark.RECORD and area.item:
            return self._records[area.item].format(area.place)
        return self._looks[area.mark].name

    def why(self, area: Area) -> str:
        if area.mark is Mark.REGION:
            return {
                Item.POST: self.tr("{} posts that are built alike."),
                Item.CARD: self.tr("{} product cards that are built alike."),
            }.get(
                area.item or Item.ROW, self.tr("{} rows that are built alike, each with a link.")
            ).format(wording.number(area.count))
        if area.mark is Mark.RECORD:
            return self._why_record(area)
        if area.mark is Mark.FIELD:
            return self.tr("Collected as “{}”.").format(self.name(area))
        if area.mark is Mark.PAGER:
            return self.tr("Page numbers, or a link to the next page.")
        if not area.reason:
            return self.tr("Kept, because a field was collected from it.")
        return {
            Mark.CONTENT: self.tr("Part of what the page is about: {}."),
            Mark.LINKS: self.tr("A way to other pages: {}."),
            Mark.NOISE: self.tr("Left out: {}."),
        }[area.mark].format(told(area.reason))

    def field(self, value: Value) -> str:
        return value.name or self._fields[value.field]

    def value(self, value: Value) -> str:
        if value.field is Field.STOCK:
            return self.tr("In stock") if value.text == "InStock" else self.tr("Sold out")
        if value.field in (Field.ADDRESS, Field.NEXT, Field.PICTURE):
            return wording.address(value.text)
        return value.text or self.tr("(nothing)")

    def fate(self, link: PageLink) -> str:
        """The heading under which the link is listed."""
        if link.fate is Fate.SKIPPED:
            return self.tr("Not followed. {}").format(told(link.reason))
        if link.fate is Fate.FAILED:
            return self.tr("Followed, but not read. {}").format(told(link.reason))
        return self._fates[link.fate]

    def _why_record(self, area: Area) -> str:
        if area.item is Item.PRODUCT:
            return self.tr("The product that this page offers.")
        return {
            Item.POST: self.tr("Post {place} of {count} on this page."),
            Item.ROW: self.tr("Row {place} of {count} in its list."),
            Item.CARD: self.tr("Product {place} of {count} in its list."),
        }[area.item or Item.ROW].format(place=area.place, count=area.count)

    @cached_property
    def _records(self) -> dict[Item, str]:
        return {
            Item.POST: self.tr("Post {}"),
            Item.ROW: self.tr("Row {}"),
            Item.CARD: self.tr("Product {}"),
            Item.PRODUCT: self.tr("Product"),
        }

    @cached_property
    def _fates(self) -> dict[Fate, str]:
        return {
            Fate.FETCHED: self.tr("Followed, and fetched."),
            Fate.WAITING: self.tr("Followed, and waiting to be fetched."),
            Fate.KNOWN: self.tr("Not needed here. The crawl has this address from elsewhere."),
            Fate.SELF: self.tr("Not followed. It leads back to this page."),
            Fate.UNNOTED: self.tr("Not followed. The crawl did not take it up from this page."),
            Fate.UNDECIDED: self.tr("Only a crawl decides which links to follow."),
        }

    @cached_property
    def _fields(self) -> dict[Field, str]:
        return {
            Field.TITLE: self.tr("Title"),
            Field.AUTHOR: self.tr("Author"),
            Field.DATE: self.tr("Date"),
            Field.TEXT: self.tr("Text"),
            Field.QUOTE: self.tr("Quote"),
            Field.SIGNATURE: self.tr("Signature"),
            Field.ADDRESS: self.tr("Address"),
            Field.NAME: self.tr("Name"),
            Field.PRICE: self.tr("Price"),
            Field.LIST_PRICE: self.tr("List price"),
            Field.STOCK: self.tr("Stock"),
            Field.SKU: self.tr("SKU"),
            Field.GTIN: self.tr("Bar code"),
            Field.RATING: self.tr("Rating"),
            Field.PICTURE: self.tr("Picture"),
            Field.DESCRIPTION: self.tr("Description"),
            Field.SPECIFICATIONS: self.tr("Specifications"),
            Field.KEYWORDS: self.tr("Keywords found"),
            Field.NEXT: self.tr("Next page"),
        }
