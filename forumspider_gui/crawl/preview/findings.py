"""What a preview finds, and what the user picks from it. The window imports this as it starts."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from forumspider_gui.store.facts import Sort

MOST_SITES = 8  # that are looked at; a longer list is of pages, and they tell nothing more
MOST_ADDRESSES = 3  # of one site that are opened; the others are taken to be like them


class Obstacle(StrEnum):
    ROBOTS = auto()
    LOGIN = auto()
    CAPTCHA = auto()
    REFUSED = auto()
    SCRIPTS = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Hindrance:
    obstacle: Obstacle
    url: str
    message: str  # as the crawl would put it
    is_total: bool = False  # it is the pasted address that cannot be read, not a page behind it


@dataclass(frozen=True)
class Section:
    """A board or a category. Its figures take in the sections below it."""

    url: str
    title: str
    parent: str = ""  # the address of the section that it lies in
    items: int | None = None  # threads or products
    pages: int | None = None  # that its crawl would fetch
    is_floor: bool = False  # the site does not show where it ends


@dataclass(frozen=True)
class Sample:
    """A post with its author and date, a product with its price, or a page with its score."""

    title: str
    text: str = ""
    figure: str = ""
    score: float | None = None


@dataclass(frozen=True)
class Glimpse:
    """What is known of one site so far."""

    address: str  # the first that was given for it
    addresses: int = 1
    sort: Sort = Sort.AUTO
    title: str = ""  # the site's own
    part: str = ""  # the name of the board, thread, category or product, if only that is asked for
    index: str = ""  # the page that lists the sections
    sections: tuple[Section, ...] = ()
    samples: tuple[Sample, ...] = ()
    pages: int | None = None  # for the whole, where that is known apart from the sections
    is_floor: bool = False
    hindrances: tuple[Hindrance, ...] = ()
    crawl_delay: float = 0
    is_scripted: bool = False  # its pages had to be built in a browser
    is_complete: bool = False

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Undo `asdict` and the trip through the child's pipe."""
        nested: dict[str, Any] = {
            "sort": Sort(fields["sort"]),
            "sections": tuple(Section(**each) for each in fields["sections"]),
            "samples": tuple(Sample(**each) for each in fields["samples"]),
            "hindrances": tuple(
                Hindrance(**each | {"obstacle": Obstacle(each["obstacle"])})
                for each in fields["hindrances"]
            ),
        }
        return cls(**fields | nested)


@dataclass(frozen=True)
class Pick:
    """The user's ticks on one site. A site that is wanted whole needs none."""

    address: str
    index: str
    sort: Sort
    ticked: tuple[Section, ...]  # each with all that lies below it
    left_out: tuple[Section, ...]


@dataclass(frozen=True)
class Ticks:
    """A fact: a crawl's picks, by address."""

    indexes: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()
    ticked_titles: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    left_out_titles: tuple[str, ...] = ()
