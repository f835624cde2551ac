"""Labels and tooltips that show text as text. Qt's own take anything tag-like for markup."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from forumspider_gui.ui.sentences import told

TOOLTIP_LENGTH = 600  # more would cover the screen


def tooltip(text: str) -> str:
    """A tooltip has no plain mode, so it is made markup on purpose, with the text escaped."""
    shown = text if len(text) <= TOOLTIP_LENGTH else text[:TOOLTIP_LENGTH] + "…"
    return f'<p style="white-space: pre-wrap">{html.escape(shown)}</p>' if text else ""


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the looks that `sheet` names."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if wrap:
            # A long address cannot be broken, and must not push the window wider.
            self.setMinimumWidth(1)
        self.setText(text)


class Line(Label):
    """One line that ends in an ellipsis where it does not fit, with the whole in its tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tooltip(text))

    def sizeHint(self) -> QSize:
        # The same for every script, or a Chinese title would make the layout jump.
        return QSize(0, round(self.fontMetrics().height() * 1.25))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Problem(Label):
    """The sentence that says what went wrong. It takes no room until there is one."""

    def __init__(self) -> None:
        super().__init__("", "problem", wrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.hide()

    def say(self, message: str) -> None:
        self.setText(told(message))
        self.setVisible(bool(message))
