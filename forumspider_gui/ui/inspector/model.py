"""A page's elements as a Qt tree model. Nothing here recurses: a page may nest 2,000 deep."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt

from forumspider_gui.page.marks import Element
from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.paged import TOP, Index


class ElementModel(QAbstractItemModel):
    """An index's internal id is its element's number."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.elements: Sequence[Element] = ()

    def load(self, elements: Sequence[Element]) -> None:
        self.beginResetModel()
        self.elements = elements
        self.endResetModel()

    def index_of(self, number: int) -> QModelIndex:
        return self.createIndex(self.elements[number].row, 0, number)

    def index(self, row: int, column: int, parent: Index = TOP) -> QModelIndex:
        children = self._children(parent)
        if column or not 0 <= row < len(children):
            return QModelIndex()
        return self.createIndex(row, 0, children[row])

    def parent(self, index: Index = TOP) -> QModelIndex:  # type: ignore[override]
        above = self.elements[index.internalId()].parent if index.isValid() else None
        return QModelIndex() if above is None else self.index_of(above)

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self._children(parent))

    def hasChildren(self, parent: Index = TOP) -> bool:
        return bool(self._children(parent))

    def columnCount(self, parent: Index = TOP) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        element = self.elements[index.internalId()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{element.label} {element.text}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{element.label}\n{element.text}".strip())
        return None

    def _children(self, parent: Index) -> Sequence[int]:
        if parent.isValid():
            return self.elements[parent.internalId()].children
        return (0,) if self.elements else ()
