"""Read one page: a pure function of its bytes, its address, its date and what is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from forumspider_gui.page.decoding import decode
from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.heading import Crumb, find_title, find_trail
from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.layouts import Layout, find_layouts
from forumspider_gui.page.lone import find_lone_post
from forumspider_gui.page.mentions import Mentions
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.pager import Pager, find_pager
from forumspider_gui.page.posts import Post, Source, locate, read_posts
from forumspider_gui.page.regions import Record
from forumspider_gui.page.rows import Listing, Row, all_records, find_listings
from forumspider_gui.page.text import letters
from forumspider_gui.page.walls import Wall, find_wall
from forumspider_gui.page.words import FORUM_WORDS

# Scores of `find_lone_post` from which it is believed: alone on a page, above replies, and
# on a page that the crawl reached by a thread's address.
LONE_POST, OPENING_POST, EXPECTED_POST = 9.5, 8.5, 5.0
ROW_SHARE = 0.7  # of the records: if so many have a title that leads elsewhere, they are rows


class Kind(StrEnum):
    INDEX = "index"
    LIST = "list"
    CONTENT = "content"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Thread:
    """The posts of a page, and how they were found."""

    sources: Sequence[Source] = ()
    layout: Layout | None = None
    opening: Node | None = None  # the body of a first post that the layout does not cover


@dataclass(frozen=True, slots=True)
class Reading:
    page: Page
    mentions: Mentions
    noise: Noise
    kind: Kind
    title: str
    trail: Sequence[Crumb]
    thread: Thread
    posts: Sequence[Post]
    listings: Sequence[Listing]
    pager: Pager
    wall: Wall | None

    @property
    def rows(self) -> list[Row]:
        return [row for listing in self.listings for row in listing.rows]

    @property
    def content_type(self) -> str | None:
        return "thread" if self.posts else None

    @property
    def is_forum(self) -> bool:
        """Whether the page shows posts, or rows that could be boards or threads."""
        return bool(self.posts) or any(
            listing.has_figures or FORUM_WORDS.search(listing.pattern + " " + self.page.url)
            for listing in self.listings
        )


def read_page(
    body: bytes,
    url: str,
    date: datetime,
    *,
    content_type: str = "",
    known: Knowledge | None = None,
    expected: Kind | None = None,
    link_text: str = "",
) -> Reading:
    """`expected` and `link_text` say what the link that led here promised."""
    known = known or Knowledge()
    html, encoding = decode(body, content_type, url)
    page = Page(html, url, encoding=encoding, hiding=known.hiding)
    mentions = Mentions(page)
    noise = Noise(page, known.recurring)
    trail_block, trail = find_trail(page)
    title = find_title(page, noise, trail_block, link_text)

    thread, listings = _Decision(page, mentions, noise, trail_block, known).make(expected)
    posts = read_posts(
        page,
        mentions,
        thread.sources,
        clock=mentions.clock(date, known.day_first),
        title=title,
        extras=thread.layout.extras if thread.layout else (),
    )
    owned = bytearray(len(page.nodes))
    for start, end in _extents(thread, listings):
        owned[start:end] = b"\1" * (end - start)
    pager = find_pager(page, lambda node: bool(owned[node.index]))
    has_rows = any(listing.has_figures for listing in listings)
    wall = None if posts or has_rows else find_wall(page, noise)
    kind = Kind.CONTENT if posts else Kind.LIST if listings and not wall else Kind.OTHER
    return Reading(page, mentions, noise, kind, title, trail, thread, posts, listings, pager, wall)


def _extents(thread: Thread, listings: Sequence[Listing]) -> list[tuple[int, int]]:
    """Where links belong to one post or row. A pager may sit inside the first or the last post."""
    rows = [(record.start, record.end) for record in all_records(listings)]
    return rows + [(source.body.index, source.body.end) for source in thread.sources]


class _Decision:
    """Whether a page is a thread or a list. Threads show lists too, and lists show excerpts."""

    def __init__(
        self, page: Page, mentions: Mentions, noise: Noise, trail: Node | None, known: Knowledge
    ) -> None:
        self._page, self._mentions, self._noise = page, mentions, noise
        self._trail, self._known = trail, known

    def make(self, expected: Kind | None) -> tuple[Thread, list[Listing]]:
        layout = self._known.layout
        by_layout = locate(self._page, self._mentions, layout) if layout else []
        if by_layout and expected is Kind.CONTENT:
            return self._thread(by_layout, layout, is_known=True), []

        listings = find_listings(
            self._page, self._mentions, self._noise, self._trail, self._known.patterns
        )
        if expected is Kind.LIST and any(listing.has_figures for listing in listings):
            return Thread(), listings
        if by_layout and not _are_rows(by_layout, listings):
            return self._thread(by_layout, layout, is_known=True), []
        for candidate in find_layouts(self._page, self._mentions, self._noise)[:3]:
            sources = locate(self._page, self._mentions, candidate.layout)
            if sources and not _are_rows(sources, listings) and not self._is_aside(sources):
                if expected is Kind.CONTENT or not _is_outweighed(sources, listings):
                    return self._thread(sources, candidate.layout, is_known=False), []
        lone = self._lone_post(listings, expected)
        return (Thread([lone], opening=lone.body), []) if lone else (Thread(), listings)

    def _is_aside(self, sources: Sequence[Source]) -> bool:
        return self._noise.around(sources[0].body.meets(sources[-1].body)) is not None

    def _thread(self, replies: list[Source], layout: Layout | None, is_known: bool) -> Thread:
        first = replies[0]
        # The first record may have taken in the opening post, if no other record stood by it.
        before = first.record.start
        found = find_lone_post(
            self._page, self._mentions, self._noise, before=before, known=self._known.openings
        )
        if found and found.date and found.score >= OPENING_POST:
            has_name = found.author is not None or first.author is None
            if has_name:
                opening = Source(found.record, found.body, found.author, found.date)
                return Thread([opening, *replies], layout, found.body)
        return Thread(replies, layout)

    def _lone_post(self, listings: Sequence[Listing], expected: Kind | None) -> Source | None:
        page = self._page
        found = find_lone_post(
            page, self._mentions, self._noise, before=len(page.nodes), known=self._known.openings
        )
        if found is None or expected is Kind.LIST:
            return None
        source = Source(found.record, found.body, found.author, found.date)
        if expected is Kind.CONTENT:
            is_wall = found.score < LONE_POST and find_wall(page, self._noise)
            return source if found.score >= EXPECTED_POST and not is_wall else None
        rows = [listing for listing in listings if listing.has_figures]
        in_row = any(
            record.holds(found.body) for listing in rows if len(listing.rows) > 1
            for record in all_records([listing])
        )  # fmt: skip
        is_whole = found.date and found.score >= LONE_POST
        return source if is_whole and not in_row and not _is_outweighed([source], rows) else None


def _are_rows(sources: Sequence[Source], listings: Sequence[Listing]) -> bool:
    """Rows with excerpts look like posts, but each leads elsewhere under a title of its own."""
    links = [row.link for listing in listings for row in listing.rows]
    titles = {
        letters(link.element.text or "") or link.index
        for source in sources
        for link in [next((link for link in links if _is_title_of(source, link)), None)]
        if link
    }
    return len(titles) >= ROW_SHARE * len(sources)


def _is_title_of(source: Source, link: Node) -> bool:
    body = source.body
    if not source.record.holds(link):
        return False
    return link.text_start <= body.text_start or (body.holds(link) and link.size > body.size / 3)


def _is_outweighed(sources: Sequence[Source], listings: Sequence[Listing]) -> bool:
    """A shout box or a notice is small beside the list that the page is for."""
    records: list[Record] = [
        record
        for listing in listings
        if listing.has_figures and len(listing.rows) > 1
        for record in all_records([listing])
        if not any(source.record.holds(record.nodes[0]) for source in sources)
    ]
    if not records:
        return False
    written = sum(source.record.size for source in sources)
    is_above = sources[0].body.index < records[0].start
    return written * (4 if is_above else 1) < sum(record.size for record in records)
