"""The tree of boards, which chooses the threads that are listed."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from forumspider_gui.store.reader import BoardLine
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.muted import MutedCell

_ID = Qt.ItemDataRole.UserRole


class BoardTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Boards"))
        self.setColumnCount(2)
        self.setItemDelegateForColumn(1, MutedCell(self))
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

    def chosen(self) -> tuple[tuple[int, ...], str]:
        """The ids of the chosen board and of those under it, and its name; or nothing."""
        item = self.currentItem() or self._all
        if item is self._all:
            return (), ""
        return tuple(each.data(0, _ID) for each in _family(item)), item.text(0)

    def choose_all(self) -> None:
        self.setCurrentItem(self._all)

    def show_boards(self, boards: Sequence[BoardLine], threads: int) -> None:
        """Only what changed is touched, so the selection and the scroll position stay."""
        self._all.setText(1, wording.number(threads))
        shown, self._shown = self._shown, {board.id: board for board in boards}
        if shown == self._shown:
            return
        for board in boards:
            if board.id not in self._items:
                parent = self._items.get(board.parent_id or 0, self.invisibleRootItem())
                self._items[board.id] = self._add(parent, board.id)
        for board_id, item in self._items.items():
            item.setHidden(board_id not in self._shown)
        for board in boards:
            self._describe(self._items[board.id], board)

    def _describe(self, item: QTreeWidgetItem, board: BoardLine) -> None:
        """A board's figures take in the boards under it, as its list does."""
        family = [line for each in _family(item) if (line := self._shown.get(each.data(0, _ID)))]
        threads, posts = sum(each.threads for each in family), sum(each.posts for each in family)
        title = board.title or wording.address(board.url)
        counts = wording.dotted(wording.threads(threads), wording.posts(posts))
        item.setText(0, title)
        item.setText(1, wording.number(threads))
        item.setToolTip(0, tooltip(f"{title}\n{counts}"))

    def _add(self, parent: QTreeWidgetItem, board_id: int | None) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent)
        item.setData(0, _ID, board_id)
        item.setSizeHint(0, QSize(0, self.fontMetrics().height() * 2))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setExpanded(True)
        return item


def _family(item: QTreeWidgetItem) -> Iterator[QTreeWidgetItem]:
    yield item
    for child in filter(None, map(item.child, range(item.childCount()))):
        yield from _family(child)
