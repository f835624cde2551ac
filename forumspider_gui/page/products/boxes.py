"""Cut a page into the boxes of its product cards.

The smallest piece that holds a price (or a buy button, or a word on stock) and a link that could
name a product is the core of a card. The card is as much around it as holds no other core. This
needs no repetition, so a list of one is found as a list of fifty is.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from forumspider_gui.page.dom import Node, Page
from forumspider_gui.page.names import Cue
from forumspider_gui.page.products.links import Lead, best_leads, full_name

LARGEST_CARD = 1500  # of text: a row of a list may carry a paragraph or a table of features
MOST_ADDRESSES = 12  # in one card: its colours, brand, category and reviews

_CARD_NAME = Cue(r"\b(product|goods|item|card|tile|pod)\b")


@dataclass(frozen=True, slots=True, eq=False)
class Box:
    node: Node
    leads: Sequence[Lead]  # the links to its product
    name: str

    @property
    def url(self) -> str:
        return self.leads[0].url

    @property
    def kind(self) -> int:
        """The same for the cards of one list: the path of tags down to the link."""
        return max(self.leads, key=lambda lead: (lead.is_titled, bool(lead.name))).node.keys[2]

    @property
    def has_picture(self) -> bool:
        return any(lead.picture for lead in self.leads)

    @property
    def is_titled(self) -> bool:
        return any(lead.is_titled for lead in self.leads)


class Boxing:
    def __init__(self, page: Page, leads: Sequence[Lead], title: Node | None) -> None:
        self._page = page
        self._leads = leads
        self._starts = [lead.node.index for lead in leads]
        self._title = title

    def boxes(self, marks: Iterable[Node]) -> list[Box]:
        """`marks` are the nodes that show something to be for sale."""
        cores = _innermost({core for mark in marks if (core := self._core(mark))})
        nodes = [self._grown(cores, place) for place in range(len(cores))]
        boxes = [box for node in nodes if (box := self._box(node))]
        peers = Counter(peer for peer, _ in {(_peerage(box), box.url) for box in boxes})
        boxes = [box for box in boxes if peers[_peerage(box)] > 1 or self._stands_alone(box)]
        return sorted([*boxes, *self._unmarked(boxes)], key=lambda box: box.node.index)

    def _leads_in(self, node: Node) -> Sequence[Lead]:
        return self._leads[
            bisect_left(self._starts, node.index) : bisect_left(self._starts, node.end)
        ]

    def _could_be_card(self, node: Node) -> bool:
        if node.size > LARGEST_CARD or node.tag in ("body", "main", "html"):
            return False
        if self._title and node.holds(self._title):
            return False
        return len({lead.url for lead in self._leads_in(node)}) <= MOST_ADDRESSES

    def _core(self, mark: Node) -> Node | None:
        for node in mark.lineage():
            if not self._could_be_card(node):
                break
            if self._leads_in(node):
                return node
        return None

    def _grown(self, cores: Sequence[Node], place: int) -> Node:
        neighbours = [*cores[max(place - 1, 0) : place], *cores[place + 1 : place + 2]]
        node = cores[place]
        while (parent := node.parent) and not any(map(parent.holds, neighbours)):
            if not self._could_be_card(parent) or self._is_whole(node, parent):
                break
            node = parent
        return node

    def _is_whole(self, node: Node, parent: Node) -> bool:
        """Whether a card that has no marked neighbour to stop its growth ends here."""
        own = best_leads(self._leads_in(node))
        beyond = [lead for lead in self._leads_in(parent) if not node.holds(lead.node)]
        if any(lead.url == own[0].url for lead in beyond):
            return False
        paths = {lead.node.keys[2] for lead in own}
        if any(lead.node.keys[2] in paths for lead in beyond):
            return True
        is_sure = any(lead.picture or lead.is_titled for lead in own)
        is_item = node.tag in ("li", "tr", "article") or parent.tag in ("ul", "ol", "table")
        return is_sure and (is_item or (bool(beyond) and len(own) > 1))

    def _box(self, node: Node) -> Box | None:
        leads = best_leads(self._leads_in(node))
        name = full_name(self._page, node, leads) if leads else ""
        return Box(node, leads, name) if name else None

    def _stands_alone(self, box: Box) -> bool:
        """A price beside any one link is no card: it takes a picture, a title or a table."""
        is_named = any(lead.name for lead in box.leads)
        is_item = box.node.tag in ("tr", "li", "article") or box.node.says(_CARD_NAME)
        if box.has_picture:
            return is_named or is_item
        if box.is_titled:
            return is_item or any(node.tag == "img" for node in self._page.inside(box.node))
        return is_named and self._is_headed_row(box.node)

    def _is_headed_row(self, node: Node) -> bool:
        table = next((outer for outer in node.lineage(3) if outer.tag == "table"), None)
        heads = self._page.nodes[table.index : node.index] if table and node.tag == "tr" else []
        return sum(head.tag == "th" for head in heads) > 1

    def _unmarked(self, boxes: Sequence[Box]) -> list[Box]:
        """Cards that show no price, known by standing as the others do."""
        kinds = {box.kind for box in boxes}
        places = {(box.node.keys[2], _list_of(box.node)) for box in boxes}
        paths = {path for path, _ in places}
        taken = {outer for box in boxes for outer in box.node.lineage()}
        alike = (
            self._box(node)
            for node in (self._page.nodes if boxes else ())
            if node.keys[2] in paths
            and node not in taken
            and (node.keys[2], _list_of(node)) in places
            and self._could_be_card(node)
        )
        return [box for box in alike if box and box.kind in kinds]


def _list_of(node: Node) -> Node:
    """A grid may set its cards in rows, so the list is the parent's parent."""
    return list(node.lineage(3))[-1]


def _peerage(box: Box) -> tuple[int, Node | None]:
    """Cards with neither a picture nor a title vouch for each other only within one list."""
    return box.kind, None if box.has_picture or box.is_titled else box.node.parent


def _innermost(nodes: set[Node]) -> list[Node]:
    ordered = sorted(nodes, key=lambda node: node.index)
    return [a for a, b in pairwise(ordered) if not a.holds(b)] + ordered[-1:]
