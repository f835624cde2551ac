"""Panes side by side, whose dividers stay where the user has dragged them."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from forumspider_gui.ui.preferences import recall, remember

SETTLE_MILLISECONDS = 300  # a drag is written down once, when it rests


class Panes(QSplitter):
    def __init__(self, widths: tuple[tuple[QWidget, int], ...]) -> None:
        super().__init__()
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        for widget, _ in widths:
            self.addWidget(widget)
        self.setSizes([width for _, width in widths])
        # The parts and their first proportions tell one screen's panes from another's.
        self._name = "panes/" + "-".join(f"{type(part).__name__}{width}" for part, width in widths)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settling.timeout.connect(self._remember)
        self.splitterMoved.connect(lambda: self._settling.start())

    def showEvent(self, event: QShowEvent) -> None:
        sizes = [int(size) for size in recall(self._name).split() if size.isdecimal()]
        if len(sizes) == self.count() and all(sizes):
            self.setSizes(sizes)
        super().showEvent(event)

    def _remember(self) -> None:
        remember(self._name, " ".join(map(str, self.sizes())))
