"""Let a table be sorted by a click on a column's title, or from its menu."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTableView


def offer_sorting(table: QTableView, wording: str) -> None:
    """The header's sort indicator then says how. `wording` has a place for {column}."""
    header = table.horizontalHeader()
    header.setSectionsClickable(True)
    header.setSortIndicatorShown(True)
    header.setSortIndicatorClearable(True)
    header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def sort_by(number: int) -> None:
        rising = Qt.SortOrder.AscendingOrder
        turns = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (number, rising)
        header.setSortIndicator(number, Qt.SortOrder.DescendingOrder if turns else rising)

    # A header takes no focus, so this is the keyboard's way.
    table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    for number in range(header.count()):
        title = table.model().headerData(number, Qt.Orientation.Horizontal)
        action = QAction(wording.format(column=title), table)
        action.triggered.connect(lambda _=False, number=number: sort_by(number))
        table.addAction(action)
