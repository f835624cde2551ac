"""Bar charts whose bars can be chosen, with the mouse or with the arrow keys and Enter."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.theme import colours, scaled

Key = Qt.Key
_STEPS = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WIDEST_COLUMN = 64  # pixels: a month or two should not become slabs


class Bars(QWidget):
    """One bar under another, each after its name. Those that do not fit are left out."""

    picked = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.bars: Sequence[tuple[str, int]] = ()
        self._chosen: Collection[str] = ()
        self._current = -1  # under the pointer, or reached by the keys
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setMinimumHeight(self.fontMetrics().height() * 4)

    def show_bars(self, bars: Sequence[tuple[str, int]], chosen: Collection[str]) -> None:
        """While some are chosen, the others are pale."""
        self.bars, self._chosen = bars, chosen
        self.update()

    def slots(self) -> list[QRectF]:
        """The room of each bar that is shown, all of which can be clicked."""
        pitch = round(self.fontMetrics().height() * 1.25)
        count = min(len(self.bars), self.height() // pitch)
        return [QRectF(0, number * pitch, self.width(), pitch) for number in range(count)]

    def paintEvent(self, _: QPaintEvent) -> None:
        slots = self.slots()
        with QPainter(self) as painter:
            painter.setFont(scaled(self.font(), 0.9))
            if 0 <= self._current < len(slots):
                painter.fillRect(slots[self._current], QColor(colours().chosen))
            if slots:
                self._draw(painter, slots, max(count for _, count in self.bars) or 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        number = self._at(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if number >= 0 else Qt.CursorShape(0))
        self._go_to(number)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (at := self._at(event.position())) >= 0:
            self.picked.emit(self.bars[at][0])

    def leaveEvent(self, _: QEvent) -> None:
        self._go_to(-1)

    def focusInEvent(self, _: QEvent) -> None:
        self._go_to(0 if self.slots() else -1)

    def focusOutEvent(self, _: QEvent) -> None:
        self._go_to(-1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        count = len(self.slots())
        if event.key() in _STEPS and count:
            self._go_to((self._current + _STEPS[Key(event.key())]) % count)
        elif event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Space):
            if 0 <= self._current < count:
                self.picked.emit(self.bars[self._current][0])
        else:
            super().keyPressEvent(event)

    def _at(self, place: QPointF) -> int:
        return next((n for n, slot in enumerate(self.slots()) if slot.contains(place)), -1)

    def _go_to(self, number: int) -> None:
        if number == self._current:
            return
        self._current = number
        self.update()
        if number < 0:
            QToolTip.hideText()
            return
        name, count = self.bars[number]
        said = wording.dotted(name, wording.number(count))
        self.setAccessibleDescription(said)
        place = self.mapToGlobal(self.slots()[number].center().toPoint())
        QToolTip.showText(place, tooltip(said), self)

    def _ink(self, name: str) -> QColor:
        return QColor(
            colours().edge if self._chosen and name not in self._chosen else colours().link
        )

    def _draw(self, painter: QPainter, slots: list[QRectF], most: int) -> None:
        font, metrics, scheme = painter.font(), painter.fontMetrics(), colours()
        longest = max(metrics.horizontalAdvance(name) for name, _ in self.bars[: len(slots)])
        left = min(longest + 12, self.width() // 3)
        room = self.width() - left - metrics.horizontalAdvance(wording.number(most)) - 10
        for slot, (name, count) in zip(slots, self.bars, strict=False):
            line, length = slot.toRect(), max(1, round(room * count / most))
            draw_line(
                painter, QRect(0, line.top(), left - 8, line.height()), name, font, scheme.text
            )
            painter.fillRect(left, line.top() + 4, length, line.height() - 8, self._ink(name))
            line.setLeft(left + length + 6)
            draw_line(painter, line, wording.number(count), font, scheme.muted)


class Columns(Bars):
    """Bars side by side on a scale, with as many names under them as fit."""

    def slots(self) -> list[QRectF]:
        if not self.bars:
            return []
        metrics = QFontMetrics(scaled(self.font(), 0.9))
        left = metrics.horizontalAdvance(wording.number(self._top())) + 8
        top, height = metrics.height() / 2, self.height() - metrics.height() * 1.5 - 4
        pitch = min((self.width() - left) / len(self.bars), WIDEST_COLUMN)
        return [QRectF(left + n * pitch, top, pitch, height) for n in range(len(self.bars))]

    def _top(self) -> int:
        """A round number above every bar, whose half is whole."""
        most = max(count for _, count in self.bars)
        unit = 10 ** max(0, len(str(most)) - 2)
        steps = 2, 4, 6, 8, 10, 12, 16, 20, 24, 30, 40, 50, 60, 80, 100
        return int(next(step * unit for step in steps if step * unit >= most))

    def _draw(self, painter: QPainter, slots: list[QRectF], most: int) -> None:
        metrics, scheme, top = painter.fontMetrics(), colours(), self._top()
        first, line = slots[0], metrics.height()
        for value in (0, top // 2, top):
            y = round(first.bottom() - first.height() * value / top)
            painter.setPen(QColor(scheme.line))
            painter.drawLine(round(first.left()), y, self.width(), y)
            painter.setPen(QColor(scheme.muted))
            place = QRectF(0, y - line / 2, first.left() - 6, line)
            painter.drawText(place, _RIGHT, wording.number(value))
        gap = first.width() * 0.1 if first.width() > 4 else 0
        wide = metrics.horizontalAdvance(self.bars[0][0])
        every = math.ceil((wide + 14) / first.width())
        for number, (slot, (name, count)) in enumerate(zip(slots, self.bars, strict=True)):
            if count:
                rise = max(1, slot.height() * count / top)
                bar = QRectF(slot.left() + gap, slot.bottom() - rise, slot.width() - 2 * gap, rise)
                bar.setWidth(max(1, bar.width()))
                painter.fillRect(bar, self._ink(name))
            left = max(0, slot.center().x() - wide / 2)
            if number % every == 0 and left + wide <= self.width():
                painter.drawText(QPointF(left, slot.bottom() + 4 + metrics.ascent()), name)
