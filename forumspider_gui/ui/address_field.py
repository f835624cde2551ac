"""Where addresses are typed, pasted, dropped or imported."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.ui import wording
from forumspider_gui.ui.import_report import ImportReport
from forumspider_gui.ui.kit.job import Job
from forumspider_gui.ui.kit.labels import Label
from forumspider_gui.ui.kit.layout import STRETCH, button, column, row
from forumspider_gui.urls import typed

if TYPE_CHECKING:
    from forumspider_gui.crawl.importing.lists import AddressList

FEWEST_LINES, MOST_LINES = 3, 8  # in sight
_ON_PURPOSE = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.MouseFocusReason)


class AddressBox(QPlainTextEdit):
    """Enter starts, as in a browser's address bar. Shift+Enter makes a new line."""

    entered = Signal()
    finished = Signal()  # the user has come to the end of an address
    offered = Signal(QMimeData)

    def __init__(self) -> None:
        super().__init__()
        self._is_typed_in = False
        self.setTabChangesFocus(True)
        self.setLineWrapMode(self.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)  # the whole form takes drops
        self._fit_lines()
        self.blockCountChanged.connect(self._fit_lines)

    def add_lines(self, lines: Sequence[str]) -> None:
        """Those that it lacks, at its end, as one step that can be undone."""
        text, cursor = self.toPlainText(), self.textCursor()
        held = set(text.split())
        if new := [line for line in dict.fromkeys(lines) if line not in held]:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.insertText("\n" * (text[-1:] not in ("", "\n")) + "\n".join(new))
            self.setTextCursor(cursor)
            self.horizontalScrollBar().setValue(0)
        self.finished.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._is_typed_in = True
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.finished.emit()
        else:
            self.entered.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._is_typed_in and event.reason() in _ON_PURPOSE:
            self._is_typed_in = False
            self.finished.emit()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text().strip()
        is_files = any(url.isLocalFile() for url in source.urls())
        if is_files or not (_are_addresses(text) or _is_fragment(source)):
            self.textCursor().removeSelectedText()
            self.offered.emit(source)
            return
        # Two addresses pasted one after the other must not run together.
        cursor = self.textCursor()
        cursor.removeSelectedText()
        is_second = cursor.atBlockEnd() and "." in cursor.block().text()
        self.insertPlainText("\n" * (is_second and text.startswith(("http", "www."))) + text)
        self.finished.emit()

    def _fit_lines(self) -> None:
        lines = min(max(self.blockCount(), FEWEST_LINES), MOST_LINES)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 24)


class AddressField(QWidget):
    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        self.box, self.report = AddressBox(), ImportReport()
        self.box.setAccessibleName(name)
        self.box.setPlaceholderText(self.tr("For example: www.example.org"))
        self.browse = button(self.tr("Import from a file…"), "folder", "link")
        self.count = Label("", "muted")
        self._job: Job | None = None
        self._waiting: list[tuple[str, Callable[[], object], str]] = []
        self._in_hand = "", ""
        head = row(Label(name, "strong"), self.count, STRETCH, self.browse)
        self.setLayout(column(head, self.box, Label(hint, "muted", wrap=True), self.report, gap=6))
        self.setFocusProxy(self.box)
        self.setAcceptDrops(True)
        self.box.offered.connect(self.take)
        self.box.blockCountChanged.connect(self._count)
        self.report.chosen.connect(self.box.add_lines)
        self.browse.clicked.connect(self._browse)

    @property
    def is_reading(self) -> bool:
        return self._job is not None

    def take(self, data: QMimeData) -> None:
        """Whatever was dropped or pasted: links, files, or text with addresses in it."""
        urls, text = data.urls(), data.text()
        files = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        links = [url.toEncoded().toStdString() for url in urls if url.scheme() in ("http", "https")]
        if links:  # a browser may send a shortcut file along with its link
            self.box.add_lines(links)
        elif files:
            self.import_files(files)
        else:
            self._read("", partial(_read_pasted, text, data.html()), otherwise=text)

    def import_files(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self._read(path.name, partial(_read_file, path), otherwise="")

    def finish_work(self) -> None:
        self._waiting.clear()
        if self._job:
            self._job.wait()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.box.canInsertFromMimeData(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _browse(self) -> None:
        kinds = self.tr("Lists of addresses ({patterns});;All files (*)").format(
            patterns="*.txt *.csv *.tsv *.xlsx *.xlsm *.xls *.ods *.html *.htm *.url *.webloc"
        )
        title = self.tr("Import addresses")
        names, _ = QFileDialog.getOpenFileNames(self, title, str(Path.home()), kinds)
        self.import_files([Path(name) for name in names])

    def _read(self, source: str, work: Callable[[], object], otherwise: str) -> None:
        self._waiting.append((source, work, otherwise))
        if self._job is None:
            self.report.clear()
            self._read_next()

    def _read_next(self) -> None:
        if self._waiting:
            source, work, otherwise = self._waiting.pop(0)
            self._job, self._in_hand = Job(work, self), (source, otherwise)
            self._job.finished.connect(self._note_read)
            self._job.start()

    def _note_read(self) -> None:
        job, self._job, (source, otherwise) = self._job, None, self._in_hand
        assert job
        job.wait()
        job.deleteLater()
        if job.problem:
            self.report.refuse(job.problem)
        elif job.result:
            self.report.offer(source, cast("list[AddressList]", job.result))
        else:
            self.box.insertPlainText(otherwise)  # so that the user sees what it was
        self._read_next()

    def _count(self) -> None:
        lines = len(self.box.toPlainText().split())
        text = self.tr("{count} addresses").format(count=wording.number(lines))
        self.count.setText(text if lines > FEWEST_LINES else "")


def _are_addresses(text: str) -> bool:
    """A table's cells are not, even if each is one: its columns may be products and images."""
    try:
        return "\t" not in text and bool(typed.addresses(text))
    except ForumSpiderError:
        return False


def _is_fragment(source: QMimeData) -> bool:
    """A piece of an address, pasted to complete one."""
    return len(source.text().split()) == 1 and "href" not in source.html()


def _read_file(path: Path) -> "list[AddressList]":
    # Imported at first use, because its libraries would slow the window's start.
    from forumspider_gui.crawl.importing.lists import read_file

    return read_file(path)


def _read_pasted(text: str, markup: str) -> "list[AddressList]":
    from forumspider_gui.crawl.importing.lists import read_text

    return read_text(text) or read_text(markup)
