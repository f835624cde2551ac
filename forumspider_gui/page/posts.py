"""Turn records into posts: id, author, date, own words, quotes and signature."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from forumspider_gui.page import authors, bodies
from forumspider_gui.page.dates import Clock
from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.fields import cells_of, look_up
from forumspider_gui.page.layouts import DATE_LINE_SIZE, Layout, date_score, posting_dates
from forumspider_gui.page.lone import best_name
from forumspider_gui.page.mentions import Dated, Mention, Mentions
from forumspider_gui.page.postids import site_id
from forumspider_gui.page.quotes import Quote
from forumspider_gui.page.regions import Record, cut_records, lone_record, select
from forumspider_gui.page.text import span


@dataclass(frozen=True, slots=True)
class Source:
    """Where in the page a post stands."""

    record: Record
    body: Node
    author: Node | None
    date: Mention | None


@dataclass(frozen=True, slots=True)
class Post:
    site_id: str | None
    fragment: str
    author: str
    date: datetime | None
    date_is_exact: bool
    date_text: str
    text: str
    quotes: tuple[Quote, ...]
    signature: str
    parent: int | None = None  # the place, on this page, of the post that it is nested under


def locate(page: Page, mentions: Mentions, layout: Layout) -> list[Source]:
    """The posts that a layout finds on a page."""
    anchors = _outermost(select(page, mentions, layout.anchor))
    if len(anchors) > 1:
        records = cut_records(page, mentions, anchors)
    else:
        records = [lone_record(anchor, layout.reach) for anchor in anchors]
    sources = (
        _source(page, mentions, layout, *pair) for pair in zip(anchors, records, strict=True)
    )
    return list(filter(None, sources))


def _outermost(nodes: list[Node]) -> list[Node]:
    kept: list[Node] = []
    for node in nodes:
        if not (kept and kept[-1].holds(node)):
            kept.append(node)
    return kept


def _source(
    page: Page, mentions: Mentions, layout: Layout, anchor: Node, record: Record
) -> Source | None:
    cells = cells_of(page, record)
    body = look_up(cells, layout.body)
    author = look_up(cells, layout.author)
    date_node = look_up(cells, layout.date)
    dates = posting_dates(mentions, date_node.index, date_node.end) if date_node else []
    if body is None or not (dates or (author and (date_node or not layout.date))):
        # A record whose byline is out of place is still a post if both its parts can be found.
        if body is None or body is not anchor:
            return None
        if not (_other_date(mentions, record, body) and best_name(page, mentions, record, body)[1]):
            return None
    if layout.author and (author is None or not 0 < author.size <= 2 * authors.LONGEST_NAME):
        author = best_name(page, mentions, record, body)[1]
    return Source(record, body, author, dates[0] if dates else _other_date(mentions, record, body))


def _other_date(mentions: Mentions, record: Record, body: Node) -> Mention | None:
    dates = posting_dates(mentions, record.start, record.end)
    return max((date for date in dates if not body.holds(date.node)), key=date_score, default=None)


def read_posts(
    page: Page,
    mentions: Mentions,
    sources: Sequence[Source],
    *,
    clock: Clock,
    title: str,
    extras: Collection[int],
) -> list[Post]:
    posts = [_read(page, mentions, source, clock, title, extras) for source in sources]
    repeats = Counter(post.site_id for post in posts)
    return [
        replace(post, parent=parent, site_id=post.site_id if repeats[post.site_id] == 1 else None)
        for post, parent in zip(posts, _parents(sources), strict=True)
    ]


def _read(
    page: Page,
    mentions: Mentions,
    source: Source,
    clock: Clock,
    title: str,
    extras: Collection[int],
) -> Post:
    record, body, author, date = source.record, source.body, source.author, source.date
    not_words = {
        index for node in page.inside(body) if node.keys[0] in extras for index in span(node)
    }
    if author and author is not body:
        not_words.update(span(author))
    if date:
        is_line = date.node.size < min(DATE_LINE_SIZE, body.size)
        not_words.update(span(date.node) if is_line else date.texts)
    words = bodies.words_of(page, body, record, title=title, not_words=not_words)
    dated = mentions.read(date, clock) if date else Dated(None)
    if author:
        name = authors.name_in(page, author)
    else:
        name = authors.name_beside(page, date) if date else ""
    return Post(
        *site_id(page, record, body),
        name,
        dated.moment,
        dated.is_exact,
        date.shown if date else "",
        words.text,
        words.quotes,
        words.signature,
    )


def _parents(sources: Sequence[Source]) -> list[int | None]:
    """A reply is nested where its wrapper lies inside a wrapper of the same kind."""
    parents: list[int | None] = [None] * len(sources)
    if all(a.body.depth == b.body.depth for a, b in pairwise(sources)):
        return parents
    owners: dict[Node, int] = {}
    for place, source in enumerate(sources):
        own: set[int] = set()
        for node in source.body.lineage():
            if node not in owners:
                owners[node] = place
                own.add(_kind(node))
                continue
            first = sources[owners[node]].body
            theirs = {_kind(inner) for inner in first.lineage(first.depth - node.depth)}
            if _kind(node) in own - theirs:
                parents[place] = owners[node]
                break
            own.add(_kind(node))
    return parents


def _kind(node: Node) -> int:
    return hash((node.tag, node.label))
