"""Find a post that has no like on its page: a thread of one post, or an opening post."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from forumspider_gui.page import authors
from forumspider_gui.page.bodies import body_name_score
from forumspider_gui.page.dom import BLOCK_GAPS, HEADINGS, Node, Page
from forumspider_gui.page.layouts import POST_NAME, date_score, posting_dates
from forumspider_gui.page.mentions import Mention, Mentions
from forumspider_gui.page.noise import Noise
from forumspider_gui.page.quotes import is_quote
from forumspider_gui.page.regions import Record

CANDIDATES = 8
NEARBY = 700  # the most text, besides the body, that one post's panels and buttons take up
KNOWN_BONUS = 4.0  # for the place where this site's other opening posts stand

_PARAGRAPH_TAGS = frozenset({"p", "ul", "ol", "li", "pre", "blockquote", "figure", *HEADINGS})


@dataclass(frozen=True, slots=True)
class LonePost:
    record: Record
    body: Node
    author: Node | None
    date: Mention | None
    score: float


def find_lone_post(
    page: Page, mentions: Mentions, noise: Noise, *, before: int, known: Collection[int]
) -> LonePost | None:
    """The likeliest post among the nodes up to an index. `known` holds keys of earlier bodies."""
    holders = sorted(_holders(page, mentions, noise, before, known), key=lambda entry: -entry[0])
    posts = [
        post
        for score, body in holders[:CANDIDATES]
        if (post := _with_byline(page, mentions, body, score, before))
    ]
    return max(posts, key=lambda post: post.score, default=None)


def _holders(
    page: Page, mentions: Mentions, noise: Noise, before: int, known: Collection[int]
) -> Iterator[tuple[float, Node]]:
    """Blocks by how much running text they hold themselves, rather than in blocks of their own."""
    dated = {index for mention in mentions.all for index in mention.texts}
    sizes: dict[Node, float] = {}
    for index, text in enumerate(page.texts):
        if text.node.index >= before and text.node.parent and index:
            break
        if index not in dated and not any(node.tag in HEADINGS for node in text.node.lineage(2)):
            holder = next(filter(_can_hold, text.node.lineage()), page.root)
            sizes[holder] = sizes.get(holder, 0) + text.size * (0.1 if text.node.link else 1)
    for holder, size in sizes.items():
        holder = _whole_body(page, mentions, holder)
        if holder.end <= before and not noise.around(holder):
            name = max(
                body_name_score(node) for node in holder.lineage(3) if node.size == holder.size
            )
            size = max(size, holder.size - holder.link_size) if name > 0 else size
            yield math.log1p(size) + 2 * name + KNOWN_BONUS * (holder.keys[1] in known), holder


def _can_hold(node: Node) -> bool:
    is_named = body_name_score(node) == 1
    return is_named or (node.tag in BLOCK_GAPS and node.tag not in _PARAGRAPH_TAGS)


def _whole_body(page: Page, mentions: Mentions, holder: Node) -> Node:
    """Climb out of a quote, or out of a <div> that is only one paragraph of a named body."""
    body = holder
    for outer in holder.lineage(5):
        if body_name_score(body) == 1:
            break
        if outer.parent and is_quote(page, outer):
            body = outer.parent
        elif body_name_score(outer) > 0 and not mentions.any_in(outer) and not body.label:
            body = outer
    return body


def _with_byline(
    page: Page, mentions: Mentions, body: Node, score: float, before: int
) -> LonePost | None:
    """Widen from the body until the record has a date and a name, or is too large for a post."""
    best: LonePost | None = None
    for outer in body.lineage():
        nodes = tuple(child for child in outer.children if child.end <= before)
        record = Record((outer,) if outer.end <= before else nodes)
        if not (record.nodes and record.holds(body)):
            break
        if record.size - body.size > NEARBY:
            record = _neighbours(nodes, body)
        date = max(
            (
                m
                for m in posting_dates(mentions, record.start, record.end)
                if not body.holds(m.node)
            ),
            key=lambda mention: date_score(mention) + 0.2 * mention.node.meets(body).depth,
            default=None,
        )
        name_score, author = best_name(page, mentions, record, body)
        if author is None and date and authors.name_beside(page, date):
            name_score = authors.LIKELY
        evidence = (date_score(date) + 1 if date else 0) + min(name_score, 4) * 0.75
        total = score + evidence - math.log1p((record.size - body.size) / 100)
        total += any(node.says(POST_NAME) for node in body.lineage(6))
        if (date or author) and (best is None or total > best.score):
            best = LonePost(record, body, author, date, total)
        if outer.size - body.size > NEARBY or (date and name_score > 3):
            break
    return best


def _neighbours(siblings: tuple[Node, ...], body: Node) -> Record:
    """The siblings next to the one that holds the body, as many as one post could have."""
    place = next((n for n, node in enumerate(siblings) if node.holds(body)), None)
    if place is None:
        return Record((body,))
    start, end, room = place, place + 1, NEARBY + body.size - siblings[place].size
    while start and (room := room - siblings[start - 1].size) >= 0:
        start -= 1
    if end < len(siblings) and siblings[end].size < NEARBY / 4:
        end += 1
    return Record(siblings[start:end])


def best_name(
    page: Page, mentions: Mentions, record: Record, body: Node
) -> tuple[float, Node | None]:
    """The likeliest name in a record, judged without other records to compare."""
    nodes = page.nodes[record.start : body.index] + page.nodes[body.end : record.end]
    scored = [
        (
            authors.name_score(page, mentions, node, record)
            + 0.1 * node.meets(body).depth
            - 0.1 * record.nodes[0].depth,
            node,
        )
        for node in nodes
        if 0 < node.size <= authors.LONGEST_NAME
    ]
    score, node = max(scored, key=lambda entry: entry[0], default=(0.0, None))
    return (score, node) if score >= authors.LIKELY else (0.0, None)
