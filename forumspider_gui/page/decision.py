"""Decide whether a page is a thread or a list. Threads show lists too, and lists show excerpts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from forumspider_gui.page import authors
from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.heading import Heading, window_title
from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.layouts import Layout, find_layouts
from forumspider_gui.page.lone import find_lone_post
from forumspider_gui.page.mentions import Mentions
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.rowlinks import Figures
from forumspider_gui.page.rows import Listing, Row, find_listings
from forumspider_gui.page.sources import Source, locate
from forumspider_gui.page.walls import find_wall
from forumspider_gui.page.words import FORUM_WORDS, THREAD_ADDRESS

# Scores of `find_lone_post` from which it is believed: alone on a page, above replies, and
# on a page that the crawl reached by a thread's address.
LONE_POST, OPENING_POST, EXPECTED_POST = 9.0, 8.0, 5.0
WEAKEST_LAYOUT = 4.0  # of `find_layouts`: two posts of a few words each score about 10
ROW_SHARE = 0.6  # of the records: if so many have a title that leads elsewhere, they are rows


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
class Decision:
    page: Page
    mentions: Mentions
    noise: Noise
    heading: Heading
    known: Knowledge
    expected: Kind | None

    def make(self) -> tuple[Thread, list[Listing]]:
        layout = self.known.layout
        by_layout = locate(self.page, self.mentions, layout) if layout else []
        if by_layout and self.expected is Kind.CONTENT:
            return self._with_opening(by_layout, layout, ()), []
        listings = find_listings(
            self.page, self.mentions, self.noise, self.heading.trail_block, self.known.patterns
        )
        figured = [listing for listing in listings if listing.figures]
        if figured and self.expected is Kind.LIST:
            return Thread(), listings
        if by_layout and not self._rows_among(by_layout, figured):
            return self._with_opening(by_layout, layout, figured), []
        thread = self._repeated_posts(figured) or self._lone_post(figured)
        return (thread, []) if thread else (Thread(), listings)

    def _repeated_posts(self, listings: Sequence[Listing]) -> Thread | None:
        rows: list[Row] = []  # those that a likelier candidate has been found to be
        for candidate in find_layouts(self.page, self.mentions, self.noise):
            if candidate.score < WEAKEST_LAYOUT:
                break
            sources = locate(self.page, self.mentions, candidate.layout)
            if len(sources) < 2 or self.noise.around(sources[0].body.meets(sources[-1].body)):
                continue
            if found := self._rows_among(sources, listings):
                rows += found
            elif not any(source.record.holds(row.link) for source in sources for row in rows):
                if self.expected is Kind.CONTENT or not _is_outweighed(sources, listings):
                    return self._with_opening(sources, candidate.layout, listings)
                break
        return None

    def _rows_among(self, sources: Sequence[Source], listings: Sequence[Listing]) -> list[Row]:
        """The rows that these posts really are, if most have a title that leads elsewhere."""
        rows = [row for listing in listings for row in listing.rows]
        titled = [[row for row in rows if self._is_title(row, source)] for source in sources]
        return (
            [row for own in titled for row in own]
            if sum(map(bool, titled)) >= ROW_SHARE * len(sources)
            else []
        )

    def _is_title(self, row: Row, source: Source) -> bool:
        link, body = row.link, source.body
        if not source.record.holds(link):
            return False
        if source.author and authors.name_in(self.page, source.author) == row.title:
            name = authors.name_score(self.page, self.mentions, source.author, source.record)
            return name < authors.LIKELY + 0.5
        if link.text_start <= body.text_start or body.size < link.size:
            # A post's subject line links to the post, and repeats the thread's title.
            return not self.heading.is_repeated_in(row.title)
        return body.holds(link) and link.size > body.size / 3

    def _with_opening(
        self, replies: list[Source], layout: Layout | None, listings: Sequence[Listing]
    ) -> Thread:
        """Add a first post whose markup differs from the replies', if there is one."""
        is_learned = layout is self.known.layout
        if is_learned and not self.known.openings:
            return Thread(replies, layout)
        first = replies[0]
        score, opening = self._lone(first.record.start)
        if opening is None or opening.date is None or score < OPENING_POST:
            return Thread(replies, layout)
        is_expected = opening.body.keys[1] in self.known.openings
        # A heading that names the thread's starter and date says again what the first post does.
        is_echo = all(
            self._words(ours) == self._words(theirs)
            for ours, theirs in (
                (opening.author, first.author),
                (opening.date.node, first.date.node if first.date else None),
            )
        )
        title = self.heading.node
        is_placed = title is None or title.index < opening.body.index
        is_named = opening.author is not None or first.author is None
        if is_expected or (not is_learned and is_placed and is_named and not is_echo):
            return Thread([opening, *replies], layout, opening.body)
        return Thread(replies, layout)

    def _words(self, node: Node | None) -> str:
        return self.page.line_of(node) if node else ""

    def _lone(self, before: int) -> tuple[float, Source | None]:
        return find_lone_post(
            self.page,
            self.mentions,
            self.noise,
            before=before,
            known=self.known.openings,
            outside=[node for node in (self.heading.trail_block, self.heading.node) if node],
        )

    def _lone_post(self, listings: Sequence[Listing]) -> Thread | None:
        score, source = self._lone(len(self.page.nodes))
        if source is None or self.expected is Kind.LIST:
            return None
        is_row = any(
            row.record.holds(source.body) or source.body.holds(row.link)
            for listing in listings
            if len(listing.rows) > 1 or Figures.COUNT in listing.figures
            for row in listing.rows
            if self._is_title(row, Source(row.record, source.body, source.author, None))
        )
        if self.expected is Kind.CONTENT:
            is_doubtful = find_wall(self.page, self.noise) or _is_outweighed([source], listings)
            is_post = score >= (LONE_POST if is_doubtful else EXPECTED_POST)
        else:
            is_whole = source.date is not None and score >= LONE_POST
            is_post = (
                is_whole and self._is_on_a_forum(source) and not _is_outweighed([source], listings)
            )
        return Thread([source], opening=source.body) if is_post and not is_row else None

    def _is_on_a_forum(self, source: Source) -> bool:
        """An article has an author and a date too."""
        page, trail = self.page, [crumb.text for crumb in self.heading.trail]
        if self.known.layout or THREAD_ADDRESS.search(page.url):
            return True
        if FORUM_WORDS.search(" ".join((page.url, window_title(page), *trail))):
            return True
        lines = (page.texts[index].string for index in source.record.texts)
        return any(re.fullmatch(r"(?i)reply|quote|回复|引用|楼主|#1|1楼", line) for line in lines)


def _is_outweighed(sources: Sequence[Source], listings: Sequence[Listing]) -> bool:
    """A shout box or a notice is small beside the list that the page is for."""
    records = [
        row.record
        for listing in listings
        for row in listing.rows
        if not any(source.record.holds(row.link) for source in sources)
    ]
    if len(records) < 2:
        return False
    written = sum(source.record.size for source in sources)
    is_above = sources[0].body.index < records[0].start
    return written * (4 if is_above else 1) < sum(record.size for record in records)
