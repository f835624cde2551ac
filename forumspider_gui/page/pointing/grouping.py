"""From a click on one record, in one or around them all, to the records of the page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from forumspider_gui.page.dom import BLOCK_GAPS, HEADINGS, Node, Page
from forumspider_gui.page.mentions import Mentions
from forumspider_gui.page.pointing.shapes import CELLS, is_dated, peers_of
from forumspider_gui.page.pointing.spots import Scope, repeated_scope
from forumspider_gui.page.regions import Reach, cut_records, reach_of

FILLING = 0.6  # of an element's text: with so much in like children, it is their list
WRAPPERS = 4  # levels between a list and its records
LEVELS = 8  # between a click and its record
EVEN = 0.6  # of like rows: if no more have a date, and never two in a row, each starts a post
_NO_RECORDS = frozenset({*CELLS, *HEADINGS, "html", "body", "tbody"})


def records_around(page: Page, mentions: Mentions, node: Node) -> tuple[Scope, Reach]:
    """What finds one element of each record, and how many of its neighbours belong with it."""
    anchor, anchors = _group(page, node)
    if len(anchors) > 1:
        # A body, say, is as good a sign as any, but its record is the steadier thing.
        record = cut_records(page, mentions, anchors)[anchors.index(anchor)]
        anchor = next((top for top in record.nodes if is_dated(page, top)), None) or next(
            top for top in record.nodes if top.holds(anchor)
        )
        anchors = peers_of(page, anchor)
    dated = [each for each in anchors if is_dated(page, each)]
    is_striped = _is_every_other(dated, anchors)
    if is_striped:
        anchor, anchors = dated[0], dated
    scope = replace(repeated_scope(page, anchor, anchors), dated=is_striped)
    found = [each for each in scope.find(page) if each.size]
    if len(found) < 2 or any(map(Node.holds, found, found[1:])):
        return scope, Reach(0, 0, 0)
    return scope, reach_of(found, cut_records(page, mentions, found))


def repeating_around(page: Page, node: Node) -> tuple[Node, list[Node]] | None:
    """The nearest record around a node, with its peers."""
    for outer in node.lineage(LEVELS):
        peers = peers_of(page, outer) if _may_be_record(outer) else []
        if 2 * sum(map(_may_be_record, peers)) > len(peers) > 1:
            return outer, peers
    return None


def _group(page: Page, node: Node) -> tuple[Node, list[Node]]:
    outer = repeating_around(page, node)
    inner = max(_lists_in(page, node), key=len, default=[])
    if len(inner) > 1 and (outer is None or len(inner) > len(outer[1])):
        return inner[0], peers_of(page, inner[0])
    return outer or (node, [node])


def _lists_in(page: Page, node: Node) -> Iterator[list[Node]]:
    level = node
    for _ in range(WRAPPERS):
        if not level.children:
            return
        level = max(level.children, key=lambda child: child.size)
        peers = [peer for peer in peers_of(page, level) if node.holds(peer)]
        is_filled = sum(peer.size for peer in peers) >= FILLING * node.size
        if is_filled and level.tag not in (*_NO_RECORDS, "p") and any(map(_may_be_record, peers)):
            yield peers


def _may_be_record(node: Node) -> bool:
    """It says two things at least, such as who and what, in elements of their own."""
    is_block = node.tag in BLOCK_GAPS or bool(node.label) or "-" in node.tag
    has_parts = any((child.size and child.tag != "p") or child.label for child in node.children)
    has_two = node.text_end - node.text_start > 1
    return is_block and node.tag not in _NO_RECORDS and has_parts and has_two


def _is_every_other(dated: Sequence[Node], rows: Sequence[Node]) -> bool:
    marks = set(dated)
    is_apart = not any(a in marks and b in marks for a, b in pairwise(rows))
    return is_apart and 1 < len(dated) <= EVEN * len(rows)
