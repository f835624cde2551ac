"""Find the links to the other pages of the same list or thread."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml import etree

from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.pagenumbers import Numbers, numbered_runs
from forumspider_gui.page.pagerwords import (
    BACKWARD,
    END_WORDS,
    FORWARD,
    OTHER_THING,
    PAGER_NAME,
    Direction,
)
from forumspider_gui.page.soup import all_text
from forumspider_gui.urls.normal import normal_form, same_site
from forumspider_gui.urls.paging import has_page_number, kinship, page_step

ENOUGH = 2.5  # the score from which a link is taken for the next or the previous page
LONGEST_LINK = 45
LONGEST_MARK = 4  # an arrow or a number

_RELATIONS = etree.XPath("(//link | //a)[@rel and @href]")


@dataclass(frozen=True, slots=True)
class Pager:
    current: int | None = None  # None if the page does not say
    next: str | None = None
    previous: str | None = None
    numbered: dict[int, str] = field(default_factory=dict)
    blocks: tuple[Node, ...] = ()


class _Way(NamedTuple):
    score: float
    step: int
    url: str
    link: Node | None


def find_pager(page: Page, in_record: Callable[[Node], bool]) -> Pager:
    """`in_record` tells which links belong to one row or post, and so to some other pager."""
    return _Search(page, in_record).pager()


class _Search:
    def __init__(self, page: Page, in_record: Callable[[Node], bool]) -> None:
        self._page = page
        self._relations = _RELATIONS(page.tree)
        self._own = [page.url, *self._related("canonical")][:2]
        self._links = {
            link: url
            for link in page.links
            if link.size < LONGEST_LINK and self._may_page(link) and not in_record(link)
            if (url := page.target(link)) and same_site(url, page.url)
        }

    def _may_page(self, link: Node) -> bool:
        """A quick test, which spares the menus of a large page the full one."""
        if not link.size:
            inner = self._page.inside(link)
            return len(inner) < 5 and not any(
                n.tag == "img" and len(n.get("alt")) > 15 for n in inner
            )
        if link.size <= LONGEST_MARK or any(n.says(PAGER_NAME) for n in link.lineage(3)):
            return True
        line = self._page.texts[link.text_start].string
        return (
            line[-1:].isdigit()
            or has_page_number(link.get("href"))
            or line.endswith(("页", "頁"))
            or any(way.words.fullmatch(line) or link.says(way.name) for way in (FORWARD, BACKWARD))
        )

    def pager(self) -> Pager:
        runs = [
            r for r in numbered_runs(self._page, self._links, self._kinship) if r.score >= ENOUGH
        ]
        best = max(runs, key=lambda run: run.score, default=None)
        blocks = [run.block for run in runs if best and run.links == best.links]
        ways = [way for way in self._ways(best) if way.score >= ENOUGH]
        found: dict[int, str] = {}
        for way in sorted(ways, key=lambda way: -way.score):
            if way.step not in found and way.url not in found.values():
                found[way.step] = way.url
                if way.link and not any(block.holds(way.link) for block in blocks):
                    blocks.append(way.link)
        current, numbered = (best.current, best.links) if best else (None, {})
        return Pager(current, found.get(1), found.get(-1), numbered, tuple(blocks))

    def _related(self, relation: str) -> Iterator[str]:
        """Hidden links too: a page that scrolls without end hides its pager."""
        for element in self._relations:
            is_meant = relation in element.get("rel", "").lower()
            if is_meant and (url := self._page.address(element.get("href", ""))):
                yield url

    def _kinship(self, url: str) -> float:
        return max(kinship(own, url) for own in self._own)

    def _ways(self, numbers: Numbers | None) -> Iterator[_Way]:
        own = normal_form(self._page.url)
        for way in self._signposts(numbers):
            if normal_form(way.url) == own:
                continue
            # A blog calls the pages that follow "previous", so an address outranks the words.
            step = _shown_step(numbers, way.url) or page_step(self._page.url, way.url) or way.step
            if step * way.step > 0 or not numbers:
                yield way._replace(step=1 if step > 0 else -1)
        if numbers and numbers.current is not None:
            for step in (1, -1):
                if url := numbers.links.get(numbers.current + step):
                    yield _Way(numbers.score + 3, step, url, None)

    def _signposts(self, numbers: Numbers | None) -> Iterator[_Way]:
        for direction in (FORWARD, BACKWARD):
            for url in self._related(direction.relation):
                yield _Way(1.3 + 2 * self._kinship(url), direction.step, url, None)
        for link, url in self._links.items():
            if (step := page_step(self._page.url, url)) in (1, -1):
                yield _Way(ENOUGH, step, url, link)  # in whatever words
            for direction, said in self._says(link):
                is_named = any(node.says(PAGER_NAME) for node in link.lineage(4))
                in_pager = is_named or bool(numbers and numbers.block.holds(link))
                score = said + 2 * self._kinship(url) + 0.7 * in_pager
                yield _Way(score, direction.step, url, link)

    def _says(self, link: Node) -> Iterator[tuple[Direction, float]]:
        text = all_text(link.element)
        inner = self._page.inside(link)
        labels = [text, link.get("title"), link.get("aria-label"), *(n.get("alt") for n in inner)]
        labels = [label for label in labels if label]
        named = [*inner, *(node for node in link.lineage(2) if node.size == link.size)]
        for direction in (FORWARD, BACKWARD):
            has_name = any(direction.name.found_in(node.words) for node in named)
            has_words = any(map(direction.words.fullmatch, labels))
            is_related = direction.relation in link.get("rel").lower()
            if has_name or has_words or is_related or direction.arrows.fullmatch(text):
                said = labels if has_words else [*labels, link.words]
                if not any(OTHER_THING.search(label) or END_WORDS.search(label) for label in said):
                    yield direction, _conviction(text, has_name, has_words, is_related)


def _conviction(text: str, has_name: bool, has_words: bool, is_related: bool) -> float:
    if has_words:
        return 1.0 if re.match(r"(?i)\W*(\w+ )?more\W*$", text) else 2.0 + 0.3 * is_related
    if is_related:
        return 1.8
    if len(text) >= 3:
        return 0.6
    # A double arrow as often means the last page as the next.
    return 1.3 if has_name else 0.9 if text in ("»", "«", ">>", "<<") else 1.1


def _shown_step(numbers: Numbers | None, url: str) -> int:
    """Which way the numbers say that an address lies: a dead "next" may lead back."""
    if numbers is None or numbers.current is None:
        return 0
    shown = next((n for n, other in numbers.links.items() if other == url), numbers.current)
    return (shown > numbers.current) - (shown < numbers.current)
