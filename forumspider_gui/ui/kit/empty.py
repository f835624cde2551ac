"""A place that shows its content, or else says why it has none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, column, panel
from forumspider_gui.ui.kit.theme import icon


class OrEmpty(QStackedWidget):
    def __init__(self, content: QWidget, icon_name: str) -> None:
        super().__init__()
        picture = Label()
        picture.setPixmap(icon(icon_name).pixmap(48, 48))
        self.heading = Label("", "strong", wrap=True)
        self.advice = Label("", "muted", wrap=True)
        labels = picture, self.heading, self.advice
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(panel(column(STRETCH, *labels, STRETCH, margins=(24, 8, 24, 24))))
        self.addWidget(content)

    def show_content(self) -> None:
        self.setCurrentIndex(1)

    def show_empty(self, heading: str, advice: str = "") -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.setCurrentIndex(0)
