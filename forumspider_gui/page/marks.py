"""What the inspector shows, apart from the analysis so that the window can start without it.

An element is known by its number, which is its index in `Page.nodes`.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Mark(StrEnum):
    REGION = auto()
    RECORD = auto()
    FIELD = auto()
    PAGER = auto()
    CONTENT = auto()
    LINKS = auto()
    NOISE = auto()


class Item(StrEnum):
    """What a record is."""

    POST = auto()
    ROW = auto()
    CARD = auto()
    PRODUCT = auto()


class Field(StrEnum):
    TITLE = auto()
    AUTHOR = auto()
    DATE = auto()
    TEXT = auto()
    QUOTE = auto()
    SIGNATURE = auto()
    ADDRESS = auto()
    NAME = auto()
    PRICE = auto()
    LIST_PRICE = auto()
    STOCK = auto()
    SKU = auto()
    GTIN = auto()
    RATING = auto()
    PICTURE = auto()
    DESCRIPTION = auto()
    SPECIFICATIONS = auto()
    KEYWORDS = auto()
    NEXT = auto()
    COLUMN = auto()  # one of the user's own


class Value(NamedTuple):
    field: Field
    text: str
    element: int | None = None  # where it stands, if that is one place on the screen
    name: str = ""  # of a column


class Element(NamedTuple):
    label: str
    text: str
    parent: int | None
    row: int  # among its siblings
    depth: int
    children: tuple[int, ...]
    end: int  # its descendants are numbered up to here
    unseen: str  # why the reading leaves it out, if it does


class Bare(NamedTuple):
    """Those of an element's own texts, outside all its children, that belong to a block."""

    start: int
    stop: int
    total: int


@dataclass(frozen=True, slots=True, eq=False)
class Area:
    """A marked part of a page: neighbouring elements, bare text between them, or both."""

    mark: Mark
    elements: tuple[int, ...]
    holder: int  # its one element, or else their parent
    inside: range  # the elements and their descendants
    texts: range  # in `Page.texts`
    preview: str
    bare: Bare | None = None
    reason: str = ""  # a phrase of the analysis; none for a block that is content for its fields
    coherence: int | None = None  # only a block has one
    item: Item | None = None
    place: int = 0  # of a record among `count`, from 1
    count: int = 0
    values: tuple[Value, ...] = ()

    @property
    def anchors(self) -> tuple[int, ...]:
        """The rows of the tree that stand for it."""
        return self.elements or (self.holder,)


class Fate(StrEnum):
    """What a crawl did about a link."""

    FETCHED = auto()
    WAITING = auto()
    FAILED = auto()
    KNOWN = auto()  # its address was queued from another page
    SELF = auto()
    SKIPPED = auto()
    UNNOTED = auto()  # the frontier does not have its address
    UNDECIDED = auto()  # the page is in no crawl


class PageLink(NamedTuple):
    url: str
    text: str
    element: int  # the root, for a hidden link
    fate: Fate
    reason: str = ""
