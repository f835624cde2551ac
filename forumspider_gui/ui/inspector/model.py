"""A page's outline as a Qt tree model. Nothing here recurses: a page may nest 2,000 deep."""

from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt

from forumspider_gui.page.marks import Mark, Outline
from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.paged import TOP, Index


@dataclass(slots=True, eq=False, repr=False)
class Node:
    outline: Outline
    parent: int | None  # nodes are numbered in the order of the page
    row: int
    depth: int
    within: int | None  # the nearest marked node, which may be this one
    children: list[int] = field(default_factory=list)


def flatten(root: Outline) -> list[Node]:
    nodes: list[Node] = []
    waiting = [Node(root, None, 0, 0, None)]
    while waiting:
        node, number = waiting.pop(), len(nodes)
        nodes.append(node)
        if node.outline.mark:
            node.within = number
        if node.parent is not None:
            nodes[node.parent].children.append(number)
        for row, child in reversed(list(enumerate(node.outline.children))):
            waiting.append(Node(child, number, row, node.depth + 1, node.within))
    return nodes


class OutlineModel(QAbstractItemModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.nodes: list[Node] = []
        self.marked: dict[Mark, list[int]] = {}

    def load(self, root: Outline) -> None:
        self.beginResetModel()
        self.nodes = flatten(root)
        self.marked = {mark: [] for mark in Mark}
        for number, node in enumerate(self.nodes):
            for mark in node.outline.marks:
                self.marked[mark].append(number)
        self.endResetModel()

    def node(self, index: Index) -> Node:
        return self.nodes[index.internalId()]

    def index_of(self, number: int) -> QModelIndex:
        return self.createIndex(self.nodes[number].row, 0, number)

    def index(self, row: int, column: int, parent: Index = TOP) -> QModelIndex:
        if column or not 0 <= row < self.rowCount(parent):
            return QModelIndex()
        return self.index_of(self.node(parent).children[row] if parent.isValid() else 0)

    def parent(self, index: Index = TOP) -> QModelIndex:  # type: ignore[override]
        above = self.node(index).parent if index.isValid() else None
        return QModelIndex() if above is None else self.index_of(above)

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.node(parent).children) if parent.isValid() else min(1, len(self.nodes))

    def columnCount(self, parent: Index = TOP) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        outline = self.node(index).outline
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{outline.label} {outline.text}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip("\n".join(filter(None, (outline.label, outline.reason, outline.text))))
        return None
