"""Find the links to the other pages of the same list or thread."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.names import Cue
from forumspider_gui.page.pagerwords import BACKWARD, END_WORDS, FORWARD, OTHER_THING, Direction
from forumspider_gui.page.soup import all_text
from forumspider_gui.urls.normal import normal_form, same_site
from forumspider_gui.urls.paging import kinship

LONGEST_PAGER = 250  # of text; a block with more is not only a pager
ENOUGH = 2.5  # the score from which a link is taken for the next or the previous page

_NUMBER = re.compile(
    r"\W*(?:page|seite|第)?\s*(\d{1,3}(?:[,.]?\d{3})?)\s*[页頁]?\W*", re.IGNORECASE
)
_PAGE_OF = re.compile(
    r"(?:page|seite|página|第)\s*(\d+)\s*(?:of|von|sur|de|/|页|頁)", re.IGNORECASE
)
_PAGER_NAME = Cue(r"pag(er|ing|ina|enav|elink|es\b|e (nav|link|num|list|bar|item))|\bpg\b|\bpage$")
_CURRENT_NAME = Cue(r"\b(active|current|cur|curr|selected|on|this ?page)\b")


@dataclass(frozen=True, slots=True)
class Pager:
    current: int | None = None  # None if the page does not say
    next: str | None = None
    previous: str | None = None
    numbered: dict[int, str] = field(default_factory=dict)
    blocks: tuple[Node, ...] = ()


@dataclass(frozen=True, slots=True)
class _Numbers:
    block: Node
    links: dict[int, str]
    current: int | None
    score: float


def find_pager(page: Page, in_record: Callable[[Node], bool]) -> Pager:
    """`in_record` tells which links belong to one row or post, and so to some other pager."""
    return _Search(page, in_record).pager()


class _Search:
    def __init__(self, page: Page, in_record: Callable[[Node], bool]) -> None:
        self._page = page
        canonical = self._head_link("canonical")
        self._own = [page.url, *filter(None, [canonical])]
        self._links = {
            link: url
            for link in page.links
            if link.size < 60 and not in_record(link)
            if (url := page.target(link)) and same_site(url, page.url)
        }

    def pager(self) -> Pager:
        groups = [group for group in self._numbered_groups() if group.score >= ENOUGH]
        best = max(groups, key=lambda group: group.score, default=None)
        blocks = [group.block for group in groups if best and group.links == best.links]
        found = []
        for direction in (FORWARD, BACKWARD):
            score, url, link = max(
                self._candidates(direction, best), key=lambda c: c[0], default=(0, None, None)
            )
            found.append(url if score >= ENOUGH else None)
            if link and score >= ENOUGH and not any(block.holds(link) for block in blocks):
                blocks.append(link)
        current = best.current if best else None
        return Pager(current, found[0], found[1], best.links if best else {}, tuple(blocks))

    def _head_link(self, relation: str) -> str | None:
        for element in self._page.tree.iter("link"):
            if relation in element.get("rel", "").lower().split() and element.get("href"):
                return self._page.address(element.get("href", ""))
        return None

    def _kinship(self, url: str) -> float:
        return max(kinship(own, url) for own in self._own)

    def _is_self(self, url: str) -> bool:
        return normal_form(url) == normal_form(self._page.url)

    def _numbered_groups(self) -> Iterator[_Numbers]:
        numbers = {
            link: int(re.sub(r"\D", "", match[1]))
            for link in self._links
            if (match := _NUMBER.fullmatch(self._page.line_of(link))) and "#" not in match[0]
        }
        blocks: dict[Node, list[Node]] = {}
        for link in numbers:
            blocks.setdefault(self._block_of(link, numbers), []).append(link)
        for block, links in blocks.items():
            if [numbers[link] for link in links] != sorted(numbers[link] for link in links) and len(
                links
            ) < 3:
                continue
            targets = {numbers[link]: self._links[link] for link in links}
            current, is_marked = self._current(block, {link: numbers[link] for link in links})
            others = {number: url for number, url in targets.items() if number != current}
            if not others or len(set(map(normal_form, others.values()))) < len(others):
                continue
            is_named = any(node.says(_PAGER_NAME) for node in links[0].lineage(5))
            is_run = current is not None and (current + 1 in others or current - 1 in others)
            kin = sorted(map(self._kinship, others.values()))[len(others) // 2]
            score = 2 * kin + is_named + is_marked + (0.5 if is_run else -1)
            yield _Numbers(block, others, current, score + 0.1 * min(len(others), 5))

    def _block_of(self, link: Node, numbers: dict[Node, int]) -> Node:
        """The widest block around a number that holds hardly anything but numbers."""
        block = link
        for outer in list(link.lineage(5))[1:]:
            if outer.size > LONGEST_PAGER and block is not link:
                break
            count = self._count_numbers(outer) if outer.size <= LONGEST_PAGER else 0
            if count > self._count_numbers(block) and self._count_numbers(block) < 3:
                block = outer
        return block

    def _count_numbers(self, node: Node) -> int:
        return sum(bool(re.search(r"\d", text.string)) for text in self._page.texts_of(node))

    def _current(self, block: Node, links: dict[Node, int]) -> tuple[int | None, bool]:
        """The page's own number, and whether the pager marks it rather than leaves it out."""
        numbers = set(links.values())
        for link, number in links.items():
            near = [node for node in link.lineage(2) if node.size == link.size]
            if any(node.says(_CURRENT_NAME) or node.get("aria-current") for node in near):
                return number, True
        plain = [
            int(number)
            for text in self._page.texts_of(block)
            if text.node.link not in links
            for number in re.findall(r"(?:^|[\[(:：,]\s*)(\d{1,6})[\W页頁]*$", text.string)
        ]
        for number in plain:
            if number not in numbers and (number + 1 in numbers or number - 1 in numbers):
                if number - 1 in numbers or number == 1 or number < min(numbers):
                    return number, True
        if stated := _PAGE_OF.search(self._page.line_of(block)):
            return int(stated[1]), True
        for link, number in links.items():
            if self._is_self(self._links[link]):
                return number, True
        missing = [n + 1 for n in sorted(numbers) if n + 1 not in numbers and n + 2 in numbers]
        if missing:
            return missing[0], False
        return (1, False) if min(numbers) <= 2 else (None, False)

    def _candidates(
        self, direction: Direction, numbers: _Numbers | None
    ) -> Iterator[tuple[float, str | None, Node | None]]:
        expected = None
        if numbers and numbers.current is not None:
            expected = numbers.links.get(numbers.current + direction.step)
            if expected:
                yield numbers.score + 3, expected, None
        relation = "next" if direction.step > 0 else "prev"
        if (url := self._head_link(relation)) and not self._is_self(url):
            yield 1.5 + 2 * self._kinship(url), url, None
        for link, url in self._links.items():
            said = self._says(link, direction, relation)
            if not said or self._is_self(url):
                continue
            if numbers and numbers.current is not None and not expected:
                # At the end of the numbers, a dead "next" often leads to a page that we are past.
                behind = (n for n in numbers.links if (n - numbers.current) * direction.step < 0)
                if url in map(numbers.links.get, behind):
                    continue
            in_pager = any(node.says(_PAGER_NAME) for node in link.lineage(4))
            in_pager = in_pager or bool(numbers and numbers.block.holds(link))
            yield said + 2 * self._kinship(url) + 0.7 * in_pager, url, link

    def _says(self, link: Node, direction: Direction, relation: str) -> float:
        text = all_text(link.element)
        inner = self._page.inside(link)
        labels = [text, link.get("title"), link.get("aria-label"), *(n.get("alt") for n in inner)]
        labels = [label for label in labels if label]
        wrappers = [node for node in link.lineage(2) if node.size == link.size]
        has_name = any(node.says(direction.name) for node in (*inner, *wrappers))
        has_words = any(direction.words.fullmatch(label) for label in labels)
        is_related = relation in link.get("rel").lower().split()
        if not (has_name or has_words or is_related or direction.arrows.fullmatch(text)):
            return 0
        if any(OTHER_THING.search(label) or END_WORDS.search(label) for label in labels):
            return 0
        if not has_words and (OTHER_THING.search(link.words) or END_WORDS.search(link.words)):
            return 0
        if has_words:
            return 1.0 if re.match(r"(?i)\W*(\w+ )?more\W*$", text) else 2.0 + 0.3 * is_related
        if is_related:
            return 1.8
        if has_name and len(text) < 3:
            return 1.3
        return 0.9 if text in ("»", "«", ">>", "<<") else 1.1 if len(text) < 3 else 0.4
