"""The tree of boards, which chooses the threads that are listed."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from forumspider_gui.store.reader import BoardLine
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.theme import ICON_GREY

_ID = Qt.ItemDataRole.UserRole


class BoardTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Boards"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setUniformRowHeights(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(16)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._items: dict[int, QTreeWidgetItem] = {}
        self._shown: dict[int, BoardLine] = {}
        self._all = self._add(self.invisibleRootItem(), None)
        self._all.setText(0, self.tr("All boards"))
        self.setCurrentItem(self._all)

    def board_id(self) -> int | None:
        chosen: int | None = (self.currentItem() or self._all).data(0, _ID)
        return chosen

    def show_boards(self, boards: Sequence[BoardLine], threads: int) -> None:
        """Only what changed is touched, so the selection and the scroll position stay."""
        self._all.setText(1, wording.number(threads))
        for board in boards:
            if self._shown.get(board.id) == board:
                continue
            self._shown[board.id] = board
            if board.id not in self._items:
                parent = self._items.get(board.parent_id or 0, self.invisibleRootItem())
                self._items[board.id] = self._add(parent, board.id)
            item = self._items[board.id]
            title = board.title or wording.address(board.url)
            counts = wording.dotted(wording.threads(board.threads), wording.posts(board.posts))
            item.setText(0, title)
            item.setText(1, wording.number(board.threads))
            item.setToolTip(0, tooltip(f"{title}\n{counts}"))
        for gone in self._shown.keys() - {board.id for board in boards}:
            self._items[gone].setHidden(True)

    def _add(self, parent: QTreeWidgetItem, board_id: int | None) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent)
        item.setData(0, _ID, board_id)
        item.setSizeHint(0, QSize(0, self.fontMetrics().height() * 2))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setForeground(1, QColor(ICON_GREY))
        item.setExpanded(True)
        return item
