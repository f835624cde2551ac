"""A paged list whose rows have a title and a quieter second line."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from forumspider_gui.ui.kit.paged import Column, Index, PagedTable
from forumspider_gui.ui.kit.theme import colours, scaled

Describe = Callable[[Any], tuple[str, str]]


class CardList(PagedTable):
    def __init__(self, name: str, describe: Describe, key: Callable[[Any], Hashable]) -> None:
        super().__init__(name, [Column(name, lambda line: "\n".join(describe(line)))], key)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 2 + 22)
        self.setItemDelegate(_CardPainter(self, describe))
        self.setMouseTracking(True)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, cards: CardList, describe: Describe) -> None:
        super().__init__(cards)
        self._rows, self._describe = cards.rows, describe

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._rows.line(index.row())
        if line is None:
            return
        scheme = colours()
        painter.save()
        draw_ground(painter, option)
        title, detail = self._describe(line)
        inside = option.rect.adjusted(16, 7, -14, -7)
        half = inside.height() // 2
        draw_line(painter, inside.adjusted(0, 0, 0, -half), title, option.font, scheme.text)
        small = scaled(option.font, 0.9)
        draw_line(painter, inside.adjusted(0, half, 0, 0), detail, small, scheme.muted)
        painter.restore()


def draw_ground(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """The patch behind a card that is chosen, or under the pointer."""
    if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().chosen if chosen else colours().ground))
        painter.drawRoundedRect(option.rect.adjusted(6, 2, -6, -2), 6, 6)


def draw_line(painter: QPainter, place: QRect, text: str, font: QFont, colour: str) -> int:
    """Draw as much of the text as fits, and return the width that it took."""
    metrics = QFontMetrics(font)
    shown = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, place.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
    return metrics.horizontalAdvance(shown)
