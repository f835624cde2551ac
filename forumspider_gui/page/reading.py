"""Read one page: a pure function of its bytes, its address, its date and what is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from forumspider_gui.page.decision import Decision, Kind, Thread
from forumspider_gui.page.decoding import decode
from forumspider_gui.page.dom import Page
from forumspider_gui.page.heading import Heading, find_heading
from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.mentions import Mentions
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.pager import Pager, find_pager
from forumspider_gui.page.posts import Post, read_posts
from forumspider_gui.page.rows import Listing, Row
from forumspider_gui.page.subreplies import with_subreplies
from forumspider_gui.page.walls import Wall, find_wall

__all__ = ["Kind", "Reading", "read_page"]


@dataclass(frozen=True, slots=True)
class Reading:
    page: Page
    date: datetime
    mentions: Mentions
    noise: Noise
    kind: Kind
    heading: Heading
    thread: Thread
    posts: Sequence[Post]  # one for each of `thread.sources`
    listings: Sequence[Listing]
    pager: Pager
    wall: Wall | None

    @property
    def title(self) -> str:
        return self.heading.title

    @property
    def rows(self) -> list[Row]:
        return [row for listing in self.listings for row in listing.rows]

    @property
    def content_type(self) -> str | None:
        return "thread" if self.posts else None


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
    heading = find_heading(page, noise, link_text)
    thread, listings = Decision(page, mentions, noise, heading, known, expected).make()
    thread = Thread(with_subreplies(page, mentions, thread.sources), thread.layout, thread.opening)
    posts = read_posts(
        page,
        mentions,
        thread.sources,
        clock=mentions.clock(date, known.day_first, known.offset),
        title=heading.title,
        extras=thread.layout.extras if thread.layout else (),
    )
    has_rows = any(listing.figures for listing in listings)
    wall = None if posts or has_rows else find_wall(page, noise)
    kind = Kind.CONTENT if posts else Kind.LIST if listings and not wall else Kind.OTHER
    pager = _pager(page, thread, listings)
    return Reading(page, date, mentions, noise, kind, heading, thread, posts, listings, pager, wall)


def _pager(page: Page, thread: Thread, listings: Sequence[Listing]) -> Pager:
    """Page numbers in a row are that thread's. A post may hold the pager, but not in its body."""
    extents = [(source.body.index, source.body.end) for source in thread.sources]
    extents += [
        (row.record.start, row.record.end)
        for listing in listings
        if listing.figures
        for row in listing.rows
    ]
    owned = bytearray(len(page.nodes))
    for start, end in extents:
        owned[start:end] = b"\1" * (end - start)
    return find_pager(page, lambda node: bool(owned[node.index]))
