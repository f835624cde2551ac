"""A page's DOM tree for people to look at, with what the reading made of each part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.reading import Reading
from forumspider_gui.page.regions import Record, container

PREVIEW_TEXTS, PREVIEW_LENGTH = 12, 120


class Mark(StrEnum):
    REGION = auto()
    RECORD = auto()
    FIELD = auto()
    PAGER = auto()
    NOISE = auto()


@dataclass(frozen=True, eq=False, repr=False)
class Outline:
    label: str
    text: str
    mark: Mark | None
    reason: str
    children: tuple["Outline", ...]


Marking = tuple[Node, Mark, str]


def summary_of(reading: Reading) -> str:
    more = ", and a next page" if reading.pager.next else ""
    if posts := len(reading.posts):
        return f"A thread with {posts} post{'s' * (posts > 1)}{more}."
    if rows := len(reading.rows):
        return f"A list with {rows} row{'s' * (rows > 1)}{more}."
    return reading.wall or "A page with no posts and no list."


def outline_of(reading: Reading) -> Outline:
    page = reading.page
    marks = {node: (mark, reason) for node, mark, reason in _markings(reading)}
    built: dict[Node, Outline] = {}
    for node in reversed(page.nodes):  # children before their parents, with no recursion
        mark, reason = marks.get(node, (None, f"Left out: {node.unseen}." if node.unseen else ""))
        children = tuple(built.pop(child) for child in node.children)
        built[node] = Outline(_label(node), _preview(page, node), mark, reason, children)
    return built[page.root]


def _markings(reading: Reading) -> Iterator[Marking]:
    """Where two fall on one node, the later one is shown."""
    sources = reading.thread.sources
    records = [source.record for source in sources] + [row.record for row in reading.rows]
    for block, reason in reading.noise.blocks.items():
        # A post's own header or footer is part of the post.
        if not any(record.holds(block) or block.holds(record.nodes[0]) for record in records):
            yield block, Mark.NOISE, f"Noise: {reason}."
    for block in reading.pager.blocks:
        yield block, Mark.PAGER, "Links to the other pages, which the crawl takes in their order."
    yield from _region([source.record for source in sources], "post")
    for source, post in zip(sources, reading.posts, strict=True):
        yield source.body, Mark.FIELD, "The post's text."
        if source.author:
            yield source.author, Mark.FIELD, f"The author: {post.author}"
        if source.date and source.date.node is not source.body:
            yield source.date.node, Mark.FIELD, f"The date: {post.date or post.date_text}"
    for listing in reading.listings:
        yield from _region([row.record for row in listing.rows], "row")
        for row in listing.rows:
            yield row.link, Mark.FIELD, f"The row's title. It is followed, as {row.pattern}"


def _region(records: Sequence[Record], noun: str) -> Iterator[Marking]:
    if len(records) > 1:
        yield container(records), Mark.REGION, f"A repeated region: {len(records)} {noun}s alike."
    for place, record in enumerate(records, start=1):
        for node in record.nodes:
            yield node, Mark.RECORD, f"{noun.capitalize()} {place} of {len(records)}."


def _label(node: Node) -> str:
    identifier = "#" + node.get("id") if node.get("id") else ""
    return node.tag + identifier + "".join("." + name for name in node.get("class").split()[:3])


def _preview(page: Page, node: Node) -> str:
    texts = page.texts[node.text_start : min(node.text_end, node.text_start + PREVIEW_TEXTS)]
    line = " ".join(" ".join(text.string[:PREVIEW_LENGTH] for text in texts).split())
    return line if len(line) <= PREVIEW_LENGTH else line[: PREVIEW_LENGTH - 1] + "…"
