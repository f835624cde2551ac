"""A drawn funnel: each stage a band as wide as its count allows, with what fell out beside it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.theme import colours, scaled

# The shares of the width for the stages' names, and for the funnel; the losses get the rest.
NAMES, FUNNEL = 0.2, 0.34
BAND = 0.45  # of the height of a step
NARROWEST, GAP = 6, 16  # pixels


@dataclass(frozen=True)
class Stage:
    name: str
    count: int
    loss: str = ""  # what falls out before the next
    meaning: str = ""  # of that


class Funnel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.stages: tuple[Stage, ...] = ()
        self.setAccessibleName(self.tr("From links met to pages fetched"))
        self.setMinimumHeight(self.fontMetrics().height() * 10)

    def show_stages(self, stages: Sequence[Stage]) -> None:
        if tuple(stages) != self.stages:
            self.stages = tuple(stages)
            words = (wording.dotted(s.name, wording.number(s.count), s.loss) for s in stages)
            self.setAccessibleDescription("\n".join(words))
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        bands = self._bands()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for stage, band, below in zip(self.stages, bands, bands[1:], strict=False):
                self._draw_neck(painter, stage, band, below)
            for stage, band in zip(self.stages, bands, strict=True):
                self._draw_band(painter, stage, band)

    def _bands(self) -> list[QRectF]:
        """By the square root, or the last of them would be a hair beside the first."""
        most = max((stage.count for stage in self.stages), default=0) or 1
        step = (self.height() - GAP) / (len(self.stages) - 1 + BAND)
        middle, bands = self.width() * (NAMES + FUNNEL / 2), []
        for place, stage in enumerate(self.stages):
            width = max(NARROWEST, self.width() * FUNNEL * math.sqrt(stage.count / most))
            bands.append(QRectF(middle - width / 2, GAP / 2 + place * step, width, step * BAND))
        return bands

    def _draw_band(self, painter: QPainter, stage: Stage, band: QRectF) -> None:
        scheme, line = colours(), self.fontMetrics().height()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(scheme.link))
        painter.drawRoundedRect(band, 3, 3)
        middle, width = round(band.center().y()), round(self.width() * NAMES) - GAP
        large = scaled(self.font(), 1.35, bold=True)
        count = QRect(0, middle - line - 2, width, line + 4)
        draw_line(painter, count, wording.number(stage.count), large, scheme.text)
        draw_line(painter, QRect(0, middle + 2, width, line), stage.name, self.font(), scheme.muted)

    def _draw_neck(self, painter: QPainter, stage: Stage, above: QRectF, below: QRectF) -> None:
        scheme, line = colours(), self.fontMetrics().height()
        corners = above.bottomLeft(), above.bottomRight(), below.topRight(), below.topLeft()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(scheme.chosen))
        painter.drawPolygon(QPolygonF(list(corners)))
        if not stage.loss:
            return
        middle = round((above.bottom() + below.top()) / 2)
        left = round(self.width() * (NAMES + FUNNEL)) + 2 * GAP
        painter.setPen(QColor(scheme.edge))
        edge = (above.right() + below.right()) / 2 + GAP / 2
        painter.drawLine(QPointF(edge, middle + 0.5), QPointF(left - GAP / 2, middle + 0.5))
        place = QRect(left, middle - line, self.width() - left, line)
        draw_line(painter, place, stage.loss, scaled(self.font(), bold=True), scheme.text)
        draw_line(painter, place.translated(0, line + 1), stage.meaning, self.font(), scheme.muted)
