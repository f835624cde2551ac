"""Align records into columns: the nodes that stand in the same place in each."""

from collections.abc import Sequence
from dataclasses import dataclass

from forumspider_gui.page.dom import BLOCK_GAPS, Node, Page
from forumspider_gui.page.regions import Record

Slot = tuple[int, int, int]  # which of `Node.keys`, that key, and which occurrence in the record
Cells = dict[Slot, Node]

WAYS = (1, 0, 2)  # the most particular key first
FEWEST_SHARE = 0.5  # a column that fewer records have is content, not template
DEEPEST_OCCURRENCE = 12  # later repeats within one record are paragraphs or list items


@dataclass(frozen=True, slots=True)
class Column:
    slots: tuple[Slot, ...]  # each finds these same nodes
    nodes: tuple[Node | None, ...]  # one a record
    found: list[Node]  # the same, less the records that have none

    @property
    def coverage(self) -> float:
        return len(self.found) / len(self.nodes)


def cells_of(page: Page, record: Record, without: Node | None = None) -> Cells:
    cells: Cells = {}
    counts: dict[tuple[int, int], int] = {}
    nodes = page.nodes[record.start : record.end]
    for node in [node for node in nodes if not without.holds(node)] if without else nodes:
        if not node.unseen and (node.size or node.tag in BLOCK_GAPS or node.tag == "time"):
            for place in enumerate(node.keys):
                occurrence = counts.get(place, 0)
                if occurrence < DEEPEST_OCCURRENCE:
                    counts[place] = occurrence + 1
                    cells[(*place, occurrence)] = node
    return cells


def align(rows: Sequence[Cells]) -> list[Column]:
    counts: dict[Slot, int] = {}
    for cells in rows:
        for slot in cells:
            counts[slot] = counts.get(slot, 0) + 1
    fewest = max(FEWEST_SHARE * len(rows), min(len(rows), 2))
    common = [slot for slot, count in counts.items() if count >= fewest]
    columns: dict[tuple[Node | None, ...], list[Slot]] = {}
    for slot in sorted(common, key=lambda slot: WAYS.index(slot[0])):
        columns.setdefault(tuple([cells.get(slot) for cells in rows]), []).append(slot)
    return [
        Column(tuple(slots), nodes, list(filter(None, nodes))) for nodes, slots in columns.items()
    ]


def look_up(cells: Cells, slots: Sequence[Slot]) -> Node | None:
    return next((cells[slot] for slot in slots if slot in cells), None)
