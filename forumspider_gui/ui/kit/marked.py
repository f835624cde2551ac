"""A table's cell in which a search's words are highlighted."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from forumspider_gui.store.search.query import Query
from forumspider_gui.ui.kit.paged import Index
from forumspider_gui.ui.kit.theme import colours
from forumspider_gui.ui.topic.snippet import draw_snippet

PADDING = 11  # pixels, which is where the style sheet puts a plain cell's text


class MarkedCell(QStyledItemDelegate):
    def __init__(self, table: QTableView, query: Callable[[], Query]) -> None:
        super().__init__(table)
        self._table, self._query = table, query

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (query := self._query()):
            super().paint(painter, option, index)
            return
        ground = QStyleOptionViewItem(option)
        self.initStyleOption(ground, index)
        ground.text, table = "", self._table
        table.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, ground, painter, table)
        painter.save()
        place, pieces = (
            option.rect.adjusted(PADDING, 0, -PADDING, 0),
            query.pieces(index.data() or ""),
        )
        draw_snippet(painter, place, pieces, option.font, colours().text, 1)
        painter.restore()
