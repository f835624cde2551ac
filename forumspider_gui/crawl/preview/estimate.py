"""From the ticks and the pace to a number of pages and a time."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from forumspider_gui.crawl.preview.findings import Glimpse, Pick, Section
from forumspider_gui.store.facts import Sort

QUICKEST_PAGE = 0.05  # seconds: with no wait at all, a page still has to be fetched and read
LEEWAY = 1.2  # by which short lists outnumber the pages of one long list of the same products


@dataclass(frozen=True)
class Estimate:
    pages: int = 0
    seconds: float = 0
    is_floor: bool = False  # some of what is wanted is of unknown size
    is_budget: bool = False  # a topic crawl stops here, or sooner if the site runs out


def pick_of(glimpse: Glimpse, unticked: Collection[str]) -> Pick | None:
    """A section that is only partly wanted is neither ticked nor left out."""
    left_out = tuple(section for section in glimpse.sections if section.url in unticked)
    if not left_out:
        return None
    ticked = tuple(_whole_sections(glimpse, "", unticked))
    return Pick(glimpse.address, glimpse.index, glimpse.sort, ticked, left_out)


def estimate(
    glimpses: Sequence[Glimpse], unticked: Collection[str], *, delay: float, budget: int
) -> Estimate:
    readable = [glimpse for glimpse in glimpses if glimpse.sort is not Sort.AUTO]
    paces = [max(delay, glimpse.crawl_delay, QUICKEST_PAGE) for glimpse in readable]
    if readable and all(glimpse.sort is Sort.TOPIC for glimpse in readable):
        # The best links may all be on the slowest site.
        return Estimate(budget, budget * max(paces), is_budget=True)
    sizes = [_size(glimpse, unticked) for glimpse in readable]
    pages = sum(count for count, _ in sizes)
    # Sites are read side by side, each at its own pace.
    slowest = max((count * pace for (count, _), pace in zip(sizes, paces, strict=True)), default=0)
    is_floor = len(readable) < len(glimpses) or any(is_floor for _, is_floor in sizes)
    return Estimate(pages, max(slowest, pages * QUICKEST_PAGE), is_floor)


def _size(glimpse: Glimpse, unticked: Collection[str]) -> tuple[int, bool]:
    pick = pick_of(glimpse, unticked)
    if pick is None and glimpse.pages is not None:
        return glimpse.pages, glimpse.is_floor
    sections = pick.ticked if pick else _below(glimpse, "")
    return _sum(glimpse, sections) if glimpse.sections else (0, True)


def _sum(glimpse: Glimpse, sections: Sequence[Section]) -> tuple[int, bool]:
    pages, is_floor = 0, False
    for section in sections:
        own = section.pages or 0, section.is_floor or section.pages is None
        # A department's own list may or may not take in those below it.
        if below := _below(glimpse, section.url):
            inside = _sum(glimpse, below)
            own = inside if inside[0] > own[0] * LEEWAY else own
        pages, is_floor = pages + own[0], is_floor or own[1]
    return pages, is_floor


def _below(glimpse: Glimpse, parent: str) -> list[Section]:
    return [section for section in glimpse.sections if section.parent == parent]


def _whole_sections(glimpse: Glimpse, parent: str, unticked: Collection[str]) -> Iterator[Section]:
    for section in _below(glimpse, parent):
        if _is_whole(glimpse, section, unticked):
            yield section
        else:
            yield from _whole_sections(glimpse, section.url, unticked)


def _is_whole(glimpse: Glimpse, section: Section, unticked: Collection[str]) -> bool:
    below = _below(glimpse, section.url)
    return section.url not in unticked and all(_is_whole(glimpse, s, unticked) for s in below)
