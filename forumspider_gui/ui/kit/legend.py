"""The looks of a plot's lines, and the key that names them."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from forumspider_gui.ui.kit.cards import draw_line
from forumspider_gui.ui.kit.theme import DARK, colours

# Okabe and Ito's hues for colour-blind eyes, shaded for either ground; on white, violet for yellow.
_ON_LIGHT = ("#0072b2", "#d55e00", "#008a65", "#b85c90", "#6a4fc9", "#444c57")
_ON_DARK = ("#56b4e9", "#f5883d", "#2fc79e", "#e39bc3", "#f0e442", "#c9d1da")
# Dashes and gaps, in line widths. There are more than colours, so no look repeats before the 42nd.
_DASHES = ((), (4, 2), (1, 1.5), (6, 2, 1, 2), (2, 3), (9, 3), (4, 2, 1, 2, 1, 2))
_SAMPLE, _GAP, _APART = 30, 7, 18  # pixels
_LONGEST_NAME = 260


def pen(look: int) -> QPen:
    hues = _ON_DARK if colours() is DARK else _ON_LIGHT
    density = QGuiApplication.primaryScreen().devicePixelRatio()  # a cosmetic pen ignores it
    made = QPen(QColor(hues[look % len(hues)]), 2 * density)
    made.setCosmetic(True)
    made.setCapStyle(Qt.PenCapStyle.FlatCap)
    if dashes := _DASHES[look % len(_DASHES)]:
        made.setDashPattern(dashes)
    return made


class Legend(QWidget):
    """Painted by hand, because pyqtgraph's own covers the lines and reads names as markup."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: tuple[tuple[str, int], ...] = ()  # each a name and a look
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(policy)

    def show_entries(self, entries: Sequence[tuple[str, int]]) -> None:
        self.entries = tuple(entries)
        self.setAccessibleName(", ".join(name for name, _ in entries))
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def resizeEvent(self, _: object) -> None:
        self._fit()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for (name, look), place in zip(self.entries, self._places(), strict=True):
                middle = place.center().y() + 1
                painter.setPen(pen(look))
                painter.drawLine(place.left(), middle, place.left() + _SAMPLE, middle)
                words = place.adjusted(_SAMPLE + _GAP, 0, 0, 0)
                draw_line(painter, words, name, self.font(), colours().text)

    def _fit(self) -> None:
        self.setFixedHeight(max((place.bottom() + 1 for place in self._places()), default=0))
        self.update()

    def _places(self) -> list[QRect]:
        metrics, places = self.fontMetrics(), []
        left, top, height = 0, 0, metrics.height() + 4
        for name, _ in self.entries:
            width = _SAMPLE + _GAP + min(metrics.horizontalAdvance(name) + 2, _LONGEST_NAME)
            if left and left + width > self.width():
                left, top = 0, top + height
            places.append(QRect(left, top, width, height))
            left += width + _APART
        return places
