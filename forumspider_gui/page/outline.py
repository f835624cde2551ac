"""A page's DOM tree for people to look at, with what the reading made of each part."""

from collections.abc import Iterator, Sequence

from forumspider_gui.page.blocks.block import Label
from forumspider_gui.page.blocks.segmenter import segment
from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.marks import Mark, Outline
from forumspider_gui.page.reading import Reading
from forumspider_gui.page.regions import Record, container
from forumspider_gui.page.text import span

PREVIEW_TEXTS, PREVIEW_LENGTH = 12, 120
PATH_STEPS = 6  # enough to find an element by
_BLOCK_MARKS = {
    Label.CONTENT: (Mark.CONTENT, "A content block"),
    Label.LINKS: (Mark.LINKS, "A link block"),
    Label.NOISE: (Mark.NOISE, "Noise"),
}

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
    blocks = {node: (mark, reason) for node, mark, reason in _block_markings(reading)}
    built: dict[Node, Outline] = {}
    for node in reversed(page.nodes):  # children before their parents, with no recursion
        mark, reason = marks.get(node, (None, f"Left out: {node.unseen}." if node.unseen else ""))
        also, why = blocks.get(node, (None, ""))
        if also is Mark.NOISE and mark:
            also = None
        elif also and mark in (None, Mark.NOISE):  # main text may be named like noise
            mark, reason, also = also, why, None
        elif also:
            reason += " " + why
        children = tuple(built.pop(child) for child in node.children)
        text = preview_of(page, span(node))
        built[node] = Outline(_label(node), text, mark, reason, children, also)
    return built[page.root]


def _block_markings(reading: Reading) -> Iterator[Marking]:
    for block in segment(reading).leaves():
        if block.label is None or not block.texts:
            continue
        if block.label is Label.NOISE and reading.noise.around(block.holder):
            continue  # marked already
        mark, name = _BLOCK_MARKS[block.label]
        reason = f"{name}: {block.reason}. Its coherence is {block.coherence} of 10."
        is_whole = span(block.holder) == block.texts
        # Bare text has no row in the tree. Only content is worth a mark on the element around it.
        if is_whole or (not block.nodes and block.label is Label.CONTENT):
            yield block.holder, mark, reason
        else:
            yield from ((node, mark, reason) for node in block.nodes)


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


def path_of(node: Node) -> str:
    """The last steps from the root to an element, as a CSS selector writes them."""
    return " > ".join(reversed([_label(step) for step in node.lineage(PATH_STEPS)]))


def preview_of(page: Page, indexes: range) -> str:
    texts = page.texts[indexes.start : min(indexes.stop, indexes.start + PREVIEW_TEXTS)]
    line = " ".join(" ".join(text.string[:PREVIEW_LENGTH] for text in texts).split())
    return line if len(line) <= PREVIEW_LENGTH else line[: PREVIEW_LENGTH - 1] + "…"
