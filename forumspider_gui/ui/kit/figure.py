"""A number with its caption under it."""

from PySide6.QtWidgets import QWidget

from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, column


class Figure(QWidget):
    def __init__(self, caption: str) -> None:
        super().__init__()
        self.value = Label("", "title")
        self.setLayout(column(STRETCH, self.value, Label(caption, "muted"), STRETCH, gap=2))
