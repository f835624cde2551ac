"""What the self-test works the window with: it waits, clicks and looks, as a person does."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, QSize, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QTextEdit,
    QWidget,
)

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.ui.kit.job import Job
from forumspider_gui.ui.kit.paged import PagedTable

PATIENCE_SECONDS = 120  # a first start can be slow, while antivirus software reads every file
SMALL_SCREEN = QSize(1280, 680)  # what a title bar leaves of 720 lines
QUICK_PNG = 80  # it loses nothing, and is packed lightly
FRAME_MILLISECONDS = 400  # the browser draws its marks within this

_NEED_NAMES = (
    *(QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox),
    *(QComboBox, QLineEdit, QPlainTextEdit, QTextEdit),
)


class Hands:
    def __init__(self, pictures: Path | None) -> None:
        self._pictures = pictures
        self.faults: list[str] = []  # those that need not end the test

    @property
    def takes_pictures(self) -> bool:
        return self._pictures is not None

    def rest(self, milliseconds: int) -> None:
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def wait(self, condition: Callable[[], object], awaited: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            expect(time.monotonic() < deadline, f"waited in vain for {awaited}")
            self.rest(20)

    def click(self, button: QAbstractButton) -> None:
        expect(button.isVisible() and button.isEnabled(), f"could not press {button.text()!r}")
        button.click()

    def choose(self, table: PagedTable, is_wanted: Callable[[Any], bool]) -> None:
        def rows() -> list[int]:
            return [row for row in range(table.rows.rowCount()) if is_wanted(table.rows.line(row))]

        self.wait(rows, f"a row of {table.accessibleName()}")
        table.choose_row(rows()[0])

    def look(self, name: str, window: QWidget) -> None:
        """Check a screen, and save its picture if pictures are wanted."""
        self.rest(20)
        self.wait(lambda: not any(job.isRunning() for job in window.findChildren(Job)), name)
        self.rest(20)  # for the answers to be shown
        least = window.minimumSizeHint()
        if least.boundedTo(SMALL_SCREEN) != least:
            self.faults.append(f"{name} needs {least.width()}x{least.height()} pixels")
        for control in window.findChildren(QWidget):
            if control.isVisible() and _lacks_name(control):
                place = type(control.parentWidget()).__name__
                self.faults.append(f"{name}: a {type(control).__name__} in {place} has no name")
        picture = window.grab()  # painting may be what fails
        if self._pictures:
            file = self._pictures / f"{name}.png"
            expect(picture.save(str(file), quality=QUICK_PNG), f"could not write {file}")


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise ForumSpiderError(f"The self-test failed: {otherwise}.")


def _lacks_name(control: QWidget) -> bool:
    """A screen reader names a control by its words, or else by its accessible name."""
    if not isinstance(control, _NEED_NAMES) or control.accessibleName():
        return False
    if isinstance(control, QScrollBar) or (isinstance(control, QAbstractButton) and control.text()):
        return False
    owner = control.parentWidget()
    while owner and not isinstance(owner, _NEED_NAMES):
        owner = owner.parentWidget()
    return owner is None  # or else it is a part, such as a table's header
