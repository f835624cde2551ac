"""A lamp for each worker, and under them the addresses being fetched, next, and just done."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from forumspider_gui.crawl.control import Progress, WorkerLine
from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.theme import colours, scaled
from forumspider_gui.ui.live import phrases
from forumspider_gui.urls.normal import public_form

SLOW_SECONDS = 5
LAMP, LAMP_STEP, LINE_GAP = 5, 18, 3  # pixels: a radius, and from one to the next


class Workers(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.workers: tuple[WorkerLine, ...] = ()
        self.lines: tuple[tuple[str, bool], ...] = ()  # each with whether a worker is on it
        self.setAccessibleName(self.tr("Workers"))
        self.setMinimumHeight(self.fontMetrics().height() * 4)

    def show_progress(self, progress: Progress, home: str) -> None:
        """The slowest come first, since not all may fit."""
        busy = [(n, worker) for n, worker in enumerate(progress.workers, start=1) if worker.url]
        lines = []
        for number, worker in sorted(busy, key=lambda each: -each[1].seconds):
            text = self.tr("Worker {number}, {time}: {address}")
            address, time = phrases.short(worker.url, home), phrases.duration(worker.seconds)
            lines.append((text.format(number=number, time=time, address=address), True))
        taken = {worker.url for _, worker in busy}
        for url in (url for url in progress.fetching if public_form(url) not in taken):
            lines.append(
                (self.tr("Next: {address}").format(address=phrases.short(url, home)), False)
            )
        for url in progress.latest:
            lines.append(
                (self.tr("Done: {address}").format(address=phrases.short(url, home)), False)
            )
        if (progress.workers, tuple(lines)) != (self.workers, self.lines):
            self.workers, self.lines = progress.workers, tuple(lines)
            self.setAccessibleDescription("\n".join(text for text, _ in lines))
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        scheme, font = colours(), scaled(self.font(), 0.9)
        step = min(LAMP_STEP, self.width() / (len(self.workers) or 1))
        height = self.fontMetrics().height() + LINE_GAP
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, worker in enumerate(self.workers):
                lit = scheme.warning if worker.seconds >= SLOW_SECONDS else scheme.link
                painter.setPen(QColor(lit if worker.url else scheme.edge))
                painter.setBrush(QColor(lit) if worker.url else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(LAMP + 1 + place * step, height / 2), LAMP, LAMP)
            for place, (text, is_busy) in enumerate(self.lines[: self.height() // height - 1], 1):
                line = QRect(0, place * height, self.width(), height)
                draw_line(painter, line, text, font, scheme.text if is_busy else scheme.muted)
