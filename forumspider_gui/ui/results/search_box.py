"""The box that a search is typed into."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from forumspider_gui.ui.kit.labels import tooltip
from forumspider_gui.ui.kit.theme import icon

LONGEST_SEARCH = 300  # characters: a pasted paragraph is found by its start


class SearchBox(QLineEdit):
    entered = Signal()  # the user wants to go on to what was found

    def __init__(self, purpose: str, *, explained: bool = True) -> None:
        super().__init__(clearButtonEnabled=True, maxLength=LONGEST_SEARCH)
        self.setPlaceholderText(purpose)
        self.setAccessibleName(purpose)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 18)
        self.addAction(icon("search"), self.ActionPosition.LeadingPosition).setText(purpose)
        if explained:
            rules = self.tr("Every word must be there. Put a phrase in quotes.")
            self.setToolTip(tooltip(rules))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)
