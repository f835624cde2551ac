"""A ring around whatever the keyboard has reached. One who uses the mouse never sees it."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QPushButton,
    QRadioButton,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from forumspider_gui.ui.kit.theme import colours

# Fields and sliders show their focus through the style sheet.
_TICKED = (QCheckBox, QRadioButton)
_RINGED = (QAbstractItemView, QTextBrowser, QTabBar, QPushButton, *_TICKED)
TICK_SIDE = 18  # pixels, as in the style sheet
_BY_KEYS = Qt.WidgetAttribute.WA_KeyboardFocusChange  # Qt sets it on a window at the first Tab


class Ring(QWidget):
    def __init__(self, target: QWidget) -> None:
        super().__init__(target)
        self._is_tick = isinstance(target, _TICKED)
        self._is_on_accent = self._is_tick or target.property("role") == "primary"
        self._radius = TICK_SIDE / 2 if isinstance(target, QRadioButton) else 4.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(target.size())
        target.installEventFilter(self)
        self.show()

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(target, QWidget):
            self.resize(target.size())
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = colours().text if self._is_on_accent else colours().link
            painter.setPen(QPen(QColor(ink), 2))
            place = QRectF(self.rect())
            if self._is_tick:
                place = QRectF(0, (self.height() - TICK_SIDE) // 2, TICK_SIDE, TICK_SIDE)
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), self._radius, self._radius)


def show_focus(app: QApplication) -> None:
    if not app.property("shows_focus"):
        app.setProperty("shows_focus", True)
        app.focusChanged.connect(_follow)


def _follow(_: QWidget | None, reached: QWidget | None) -> None:
    if reached is None:
        return
    if QApplication.mouseButtons():
        reached.window().setAttribute(_BY_KEYS, False)
    elif isinstance(reached, _RINGED) and reached.window().testAttribute(_BY_KEYS):
        Ring(reached)
