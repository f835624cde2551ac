"""Find the rows of a list of boards or threads, and the one link in each that leads to it."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from statistics import fmean

from forumspider_gui.page.authors import is_profile_link
from forumspider_gui.page.dom import BLOCK_GAPS, HEADINGS, Node, Page
from forumspider_gui.page.mentions import Mentions
from forumspider_gui.page.names import Cue
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.regions import Record, cut_records
from forumspider_gui.page.text import letters
from forumspider_gui.urls import patterns
from forumspider_gui.urls.actions import acts
from forumspider_gui.urls.normal import normal_form, same_site, split

DISTINCT_SHARE = 0.8  # titles differ from row to row; tags, authors and buttons do not
LONE_ROW_SIZE = 400  # of text besides the title
PLAIN_LIST_ROWS = 2

_TITLE_NAME = Cue(r"title|subject|\b(topic|thread|forum|board|node|discussion) ?(name|link)")
_LAST_NAME = Cue(r"last|latest|recent|newest")
_MINOR_NAME = Cue(r"prefix|\b(tags?|label|badge|flair|avatar|author|user|username|btn|button)\b")
_LAST_ADDRESS = re.compile(r"last|latest|newpost|goto|findpost|[?&;./](p|pid|post|msg)[=\d]", re.I)
_SIDE_ADDRESS = re.compile(
    r"[?&;/](sort\w*|order\w*|filter|prefix\w*|typeid|tags?|search|login|register|feeds?|rss)\b"
    r"|\.(jpe?g|png|gif|webp|pdf|zip|rar|rss|xml)$",
    re.IGNORECASE,
)
_NOT_A_TITLE = re.compile(
    r"(go to |view )?(the )?(last|latest|first|new|unread) (post|page|reply)\W*|[\W\d]{0,6}", re.I
)
_COUNT = re.compile(
    r"[\W\s]*\d[\d,.]*\s?[km万]?[\W\s]*|.{0,20}(\d\s*(topics?|threads?|posts?|repl|views?|comments?"
    r"|discussions?|answers?|beitr|them|[个篇条]?(主题|帖|回复|话题))|(topics|threads|posts|replies"
    r"|views|主题|帖数|帖子|回复)\W*\d).{0,30}",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Row:
    link: Node
    url: str
    title: str
    item: str | None  # the id in the address, where the list shows which number that is
    record: Record


@dataclass(frozen=True, slots=True)
class Listing:
    rows: tuple[Row, ...]
    pattern: str
    has_figures: bool  # its rows give dates or counts, as a forum's do

    @property
    def size(self) -> int:
        return sum(row.record.size for row in self.rows)


def find_listings(
    page: Page, mentions: Mentions, noise: Noise, trail: Node | None, known: Collection[str]
) -> list[Listing]:
    """`known` holds the patterns of the board and thread addresses met so far on the site."""
    return _Search(page, mentions, noise, trail).listings(known)


class _Search:
    def __init__(self, page: Page, mentions: Mentions, noise: Noise, trail: Node | None) -> None:
        self._page, self._mentions, self._noise = page, mentions, noise
        self._trail = trail
        self._dated = {index for mention in mentions.all for index in mention.texts}
        own = normal_form(page.url)
        self._urls = {
            link: url
            for link in page.links
            if link.size and not (trail and trail.holds(link))
            if (url := page.target(link)) and same_site(url, page.url)
            if normal_form(url) != own and self._can_be_title(link, url)
        }

    def _can_be_title(self, link: Node, url: str) -> bool:
        texts = range(link.text_start, link.text_end)
        line = self._page.line_of(link)
        is_date = self._dated.issuperset(texts) and any(
            len(mention.shown) > len(line) - 6
            for mention in self._mentions.between(link.index, link.end)
        )
        is_stock = _NOT_A_TITLE.fullmatch(line) and not any(
            n.says(_TITLE_NAME) for n in link.lineage(2)
        )
        _, path, query = split(url)
        return not (
            is_date or is_stock or is_profile_link(link) or acts(url)
            or (_SIDE_ADDRESS.search(path + "?" * bool(query) + query) and not link.says(_TITLE_NAME) and link.size < 20)
        )  # fmt: skip

    def listings(self, known: Collection[str]) -> list[Listing]:
        accepted: list[list[tuple[Node, Record]]] = []
        taken: set[int] = set()
        groups = sorted(self._groups(), key=lambda group: -group[0])
        with_figures = [rows for _, rows, has_figures in groups if has_figures]
        for rows in with_figures:
            free = [
                (link, record)
                for link, record in rows
                if link.index not in taken and taken.isdisjoint(range(record.start, record.end))
            ]
            if len(free) > max(1, len(rows) / 2):
                accepted.append(free)
                taken.update(n for _, record in free for n in range(record.start, record.end))
        found = [self._listing(rows, has_figures=True) for rows in accepted]
        found += self._stragglers(found, known, taken)
        plain = next((rows for _, rows, has_figures in groups if not has_figures), None)
        if not found and plain:
            found.append(self._listing(plain, has_figures=False))
        return sorted(found, key=lambda listing: listing.rows[0].link.index)

    def _listing(
        self, rows: Sequence[tuple[Node, Record]], has_figures: bool, pattern: str = ""
    ) -> Listing:
        urls = [self._urls[link] for link, _ in rows]
        items = patterns.item_ids(urls)
        return Listing(
            tuple(
                Row(link, url, self._title(link), item, record)
                for (link, record), url, item in zip(rows, urls, items, strict=True)
            ),
            pattern or patterns.generalise(urls),
            has_figures,
        )

    def _title(self, link: Node) -> str:
        """A link may wrap its whole row, and then the title is the heading in it."""
        inner = (n for n in self._page.inside(link)[1:] if n.tag in HEADINGS or n.says(_TITLE_NAME))
        return self._page.line_of(next((node for node in inner if node.size), link))

    def _groups(self) -> Iterator[tuple[float, list[tuple[Node, Record]], bool]]:
        groups: dict[tuple[int, int, tuple[str, ...]], list[Node]] = defaultdict(list)
        for link, url in self._urls.items():
            for way in (1, 2, 0):
                groups[way, link.keys[way], patterns.skeleton(url)].append(link)
        for links in dict.fromkeys(tuple(links) for links in groups.values() if len(links) > 1):
            links = self._outside_noise(links)
            different = min(
                len({normal_form(self._urls[link]) for link in links}),
                2 * len({letters(self._page.line_of(link)).removeprefix("re") for link in links})
                - 1,
            )
            if len(links) < 2 or different < DISTINCT_SHARE * len(links):
                continue
            if any(a.holds(b) for a, b in zip(links, links[1:], strict=False)):
                continue
            rows = list(zip(links, cut_records(self._page, self._mentions, links), strict=True))
            rows = [(link, self._trimmed(link, record, rows)) for link, record in rows]
            figures = fmean(self._figures(link, record) > 0 for link, record in rows)
            quality = fmean(self._title_score(link, record) for link, record in rows)
            yield len(rows) ** 0.5 * math.exp(quality), rows, figures >= 0.5

    def _trimmed(self, link: Node, record: Record, rows: Sequence[tuple[Node, Record]]) -> Record:
        """The only row of its section has taken in the section, and perhaps much more."""
        if record.size - link.size <= LONE_ROW_SIZE / 2:
            return record
        usual = min(other.depth - found.nodes[0].depth for other, found in rows[:50])
        if link.depth - record.nodes[0].depth <= usual and len(rows) > 2:
            return record
        return self._lone_record(link) or record

    def _outside_noise(self, links: tuple[Node, ...]) -> tuple[Node, ...]:
        """A row's own <header> is not the page's: noise counts if it holds several rows."""
        blocks = [self._noise.around(link) for link in links]
        is_per_row = len(set(blocks)) == len(blocks) > 1 and None not in blocks
        return (
            links if is_per_row else tuple(a for a, b in zip(links, blocks, strict=True) if not b)
        )

    def _figures(self, link: Node, record: Record) -> int:
        """How many of a date, a count and a member's link the row shows."""
        own = range(link.text_start, link.text_end) if link.text_end - link.text_start < 3 else ()
        others = [index for index in record.texts if index not in own]
        texts = [self._page.texts[index] for index in others if index not in self._dated]
        return (
            (len(texts) < len(others))
            + any(text.size < 60 and _COUNT.fullmatch(text.string) is not None for text in texts)
            + any(is_profile_link(text.node.link) for text in texts)
        )

    def _title_score(self, link: Node, record: Record) -> float:
        close = [node for node in link.lineage(4) if record.holds(node)]
        tight = [node for node in close if node.size <= link.size + 10] + link.children
        before = self._page.texts[record.texts.start : link.text_start]
        earlier = {text.node.link for text in before} & self._urls.keys()
        line = self._page.line_of(link)
        score = 0.5 * math.log(min(link.size, 40))
        score += 0.7 * any(node.says(_TITLE_NAME) or node.tag in HEADINGS for node in tight)
        score -= 1.3 * any(not self._is_minor(other) for other in earlier if other)
        score -= 1.0 * any(node.says(_LAST_NAME) for node in close[:-1] or close)
        score -= 0.6 * bool(_LAST_ADDRESS.search(re.sub(r"[a-z]+-", "", link.get("href"))))
        score -= 0.5 * line.lower().startswith("re:") + 1.5 * self._is_minor(link)
        return score - 1.5 * self._is_in_prose(link)

    def _is_minor(self, link: Node) -> bool:
        before = self._page.texts[link.text_start - 1].string if link.text_start else ""
        is_bracketed = before.endswith(("[", "【")) or re.fullmatch(
            r"[\[【].{1,12}[\]】]", self._page.line_of(link)
        )
        tight = [node for node in link.lineage(2) if node.size == link.size] + link.children
        is_named = any(n.says(_MINOR_NAME) for n in tight if n.size == link.size) and not link.says(
            _TITLE_NAME
        )
        return bool(is_bracketed) or is_named

    def _is_in_prose(self, link: Node) -> bool:
        block = next((node for node in link.lineage() if node.tag in BLOCK_GAPS), link)
        return (
            link.text_start > block.text_start and self._page.texts[link.text_start - 1].size > 40
        )

    def _stragglers(
        self, found: Sequence[Listing], known: Collection[str], taken: set[int]
    ) -> Iterator[Listing]:
        """Rows with no like: a pinned thread set in bold, a lone sub-board, a board's one thread."""
        rows = [row for listing in found for row in listing.rows]
        seen = {normal_form(row.url) for row in rows}
        here = [listing.pattern for listing in found]
        expected = [*here, *known, patterns.generalise([self._page.url])]
        lone = [
            (self._title_score(link, record), link, record)
            for link in self._urls
            if link.index not in taken and not self._noise.around(link)
            if (record := self._lone_record(link, taken))
        ]
        for score, link, record in sorted(lone, key=lambda entry: -entry[0]):
            url = self._urls[link]
            pattern = next((pattern for pattern in expected if patterns.fits(pattern, url)), "")
            is_sure = not rows and self._figures(link, record) > 1 and score > 0.8
            is_new = normal_form(url) not in seen and link.index not in taken
            if is_new and not self._is_minor(link) and (is_sure or (pattern and score > 0)):
                seen.add(normal_form(url))
                taken.update(range(record.start, record.end))
                yield self._listing([(link, record)], has_figures=True, pattern=pattern)

    def _lone_record(self, link: Node, taken: Collection[int] = ()) -> Record | None:
        """The smallest block around a link that shows all the figures that are near it."""
        best, most = None, 0
        for outer in link.lineage(10):
            if outer.size - link.size > LONE_ROW_SIZE or (self._trail and outer.holds(self._trail)):
                break
            if any(node.index in taken or node.tag == "h1" for node in self._page.inside(outer)):
                break
            if (figures := self._figures(link, Record((outer,)))) > most:
                best, most = Record((outer,)), figures
            if outer.tag in ("tr", "li", "article") and most:
                break
        return best


def all_records(listings: Sequence[Listing]) -> list[Record]:
    return [row.record for listing in listings for row in listing.rows]


def counts_in(page: Page, mentions: Mentions, row: Row) -> dict[str, int]:
    """The numbers that a row shows, such as replies and views, each named by where it stands."""
    dated = {
        i for mention in mentions.between(row.record.start, row.record.end) for i in mention.texts
    }
    counts: dict[str, int] = {}
    for index in row.record.texts:
        text = page.texts[index]
        if index not in dated and text.size < 60 and _COUNT.fullmatch(text.string):
            cell = text.node.keys[2]
            for number in re.findall(r"\d[\d,]*", text.string):
                place = next(f"{cell:x}.{n}" for n in count() if f"{cell:x}.{n}" not in counts)
                counts[place] = int(number.replace(",", "")[:15])
    return counts
