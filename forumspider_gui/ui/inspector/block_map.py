"""The page as plain nested boxes in reading order. It needs no browser."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from forumspider_gui.page.marks import Area, Mark
from forumspider_gui.ui.inspector.atlas import Atlas, Choice, rank
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.inspector.phrases import Phrases
from forumspider_gui.ui.inspector.tree import draw_badge
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.theme import DARK, colours

MARGIN, INSET, GAP = 12, 8, 5  # pixels
DEEPEST = 12  # levels that are set in
TINT = 26  # of 255
PICTURE_WIDTH, TALLEST_PICTURE = 1000, 16_000


@dataclass(slots=True)
class _Box:
    area: Area
    depth: int
    top: int
    bottom: int = 0
    is_leaf: bool = True


class BlockMap(QAbstractScrollArea):
    chosen = Signal(Choice)

    def __init__(self, phrases: Phrases) -> None:
        super().__init__()
        self._phrases = phrases
        self._looks = looks()
        self._atlas = Atlas()
        self._height = 0
        self.boxes: list[_Box] = []
        self.current: _Box | None = None
        self.setAccessibleName(self.tr("The page's blocks"))
        self.setFrameShape(self.Shape.NoFrame)
        self.verticalScrollBar().setSingleStep(self._line)

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 9

    def show_atlas(self, atlas: Atlas, off: Collection[Mark], is_clean: bool) -> None:
        if atlas.elements is not self._atlas.elements:
            self.verticalScrollBar().setValue(0)
        gone = {*off, Mark.NOISE} if is_clean else set(off)
        self._atlas, self.current = atlas, None
        self._stack([area for area in atlas.areas if area.texts and area.mark not in gone])
        self._fit()
        self.viewport().update()

    def go_to(self, choice: Choice, *, scroll: bool) -> None:
        boxes = {box.area: box for box in self.boxes}
        around = (boxes[area] for area in self._atlas.explaining(choice) if area in boxes)
        self.current = box = next(around, None)
        bar = self.verticalScrollBar()
        if box and scroll:
            bottom = min(box.bottom, box.top + bar.pageStep() // 2)
            if box.top < bar.value() or bottom > bar.value() + bar.pageStep():
                bar.setValue(box.top - 2 * self._line)
        self.viewport().update()

    def picture(self) -> tuple[QImage, bool]:
        """The whole map, and whether its end is cut off."""
        height = min(self._height, TALLEST_PICTURE)
        picture = QImage(PICTURE_WIDTH, height, QImage.Format.Format_RGB32)
        with QPainter(picture) as painter:
            self._draw(painter, picture.rect(), None)
        return picture, height < self._height

    def paintEvent(self, _: QPaintEvent) -> None:
        seen = self.viewport().rect().translated(0, self.verticalScrollBar().value())
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -seen.top())
            self._draw(painter, seen, self.current)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, width = event.position().toPoint(), self.viewport().width()
        point.setY(point.y() + self.verticalScrollBar().value())
        under = (box.area for box in reversed(self.boxes) if _place(box, width).contains(point))
        if area := next(under, None):
            self.chosen.emit(Choice(area.anchors[0], area))

    def _stack(self, areas: Sequence[Area]) -> None:
        """A box goes inside the last one that has all of its text."""
        self.boxes, around, level, line = [], list[_Box](), MARGIN, self._line

        def close() -> None:
            nonlocal level
            box = around.pop()
            box.bottom = level if box.is_leaf else level + INSET - GAP
            level = box.bottom + GAP

        for area in sorted(areas, key=lambda a: (a.texts.start, -a.texts.stop, -rank(a))):
            while around and area.texts.stop > around[-1].area.texts.stop:
                close()
            if around:
                around[-1].is_leaf = False
            around.append(_Box(area, len(around), level))
            self.boxes.append(around[-1])
            level += line
        while around:
            close()
        self._height = level + MARGIN

    def _fit(self) -> None:
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setPageStep(room)
        bar.setRange(0, max(self._height - room, 0))

    def _draw(self, painter: QPainter, seen: QRect, current: _Box | None) -> None:
        scheme, top, bottom = colours(), seen.top(), seen.bottom()
        painter.fillRect(seen, QColor(scheme.card))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for box in self.boxes:
            if box.top > bottom:
                break
            if box.bottom < top:
                continue
            look, place = self._looks[box.area.mark], _place(box, seen.width())
            tint = QColor(look.colour)
            tint.setAlpha(TINT)
            painter.setBrush(tint if box.is_leaf else Qt.BrushStyle.NoBrush)
            is_current = box is current
            edge = QColor(look.colour).lighter(170 if scheme is DARK and look.is_deep else 100)
            painter.setPen(QPen(QColor(scheme.text) if is_current else edge, 1 + is_current))
            painter.drawRoundedRect(place, 5, 5)
            head = QRect(place.left() + 4, place.top(), place.width() - 10, self._line)
            name = self._phrases.name(box.area)
            head.setLeft(head.left() + draw_badge(painter, head, self.font(), look, name))
            if box.is_leaf:
                draw_line(painter, head, box.area.preview, self.font(), scheme.text)
            else:
                draw_line(painter, head, self._phrases.why(box.area), self.font(), scheme.muted)


def _place(box: _Box, width: int) -> QRect:
    left = MARGIN + INSET * min(box.depth, DEEPEST)
    return QRect(left, box.top, width - 2 * left, box.bottom - box.top)
