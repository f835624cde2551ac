"""A line for each worker: whether it is busy, with which address, and for how long."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from forumspider_gui.crawl.control import WorkerLine
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.theme import colours, scaled
from forumspider_gui.ui.live import phrases

SLOW_SECONDS = 5
DOT, INDENT = 4, 16  # pixels: a dot's radius, and the room for it


class Workers(QWidget):
    """With more of them than lines, they stand in several columns."""

    def __init__(self) -> None:
        super().__init__()
        self.workers: tuple[WorkerLine, ...] = ()
        self._home = ""
        self.setAccessibleName(self.tr("Workers"))
        self.setMinimumHeight(self.fontMetrics().height() * 4)

    def show_workers(self, workers: tuple[WorkerLine, ...], home: str) -> None:
        if workers != self.workers:
            self.workers, self._home = workers, home
            self.setAccessibleDescription("\n".join(map(self._words, workers)))
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        scheme, font = colours(), scaled(self.font(), 0.9)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for worker, place in zip(self.workers, self._places(), strict=True):
                lit = scheme.warning if worker.seconds >= SLOW_SECONDS else scheme.link
                painter.setPen(QColor(lit if worker.url else scheme.edge))
                painter.setBrush(QColor(lit) if worker.url else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(place.left() + DOT + 1, place.center().y()), DOT, DOT)
                ink = scheme.text if worker.url else scheme.muted
                draw_line(painter, place.adjusted(INDENT, 0, -4, 0), self._words(worker), font, ink)

    def _places(self) -> Sequence[QRect]:
        count, line = len(self.workers), self.fontMetrics().height()
        columns = math.ceil(count / max(1, self.height() // line)) or 1
        rows = math.ceil(count / columns) or 1
        width, height = self.width() // columns, min(self.height() // rows, line + 6)
        return [QRect(n // rows * width, n % rows * height, width, height) for n in range(count)]

    def _words(self, worker: WorkerLine) -> str:
        if not worker.url:
            return self.tr("Idle")
        address = phrases.short(worker.url, self._home)
        return f"{phrases.duration(worker.seconds)} · {address}" if worker.seconds else address
