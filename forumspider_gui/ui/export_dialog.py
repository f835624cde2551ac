"""Ask what to export and where, write it in the background, and offer to open it."""

import threading
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QFileDialog,
    QLayout,
    QLineEdit,
    QProgressBar,
    QRadioButton,
    QWidget,
)

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import ExportCancelled, export
from forumspider_gui.store.facts import Sort
from forumspider_gui.store.reader import Reader
from forumspider_gui.ui import wording
from forumspider_gui.ui.desktop import open_own_file
from forumspider_gui.ui.kit.job import Job
from forumspider_gui.ui.kit.labels import Label, Line, Problem
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row
from forumspider_gui.ui.library import free_path


class Choice(QWidget):
    """A heading over radio buttons, of which the first is chosen."""

    def __init__(self, heading: str, options: dict[str, str]) -> None:
        super().__init__()
        self.buttons = {value: QRadioButton(text) for value, text in options.items()}
        self.group = QButtonGroup(self)
        for each in self.buttons.values():
            self.group.addButton(each)
        self.group.buttons()[0].setChecked(True)
        self.setLayout(column(Label(heading, "strong"), *self.buttons.values(), STRETCH))

    def value(self) -> str:
        return next(value for value, each in self.buttons.items() if each.isChecked())


class ExportDialog(QDialog):
    _wrote = Signal(int)

    def __init__(self, project: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._project = project
        self._job: Job | None = None
        self._cancelled = threading.Event()
        self._may_replace: Path | None = None
        self._suggested = ""
        self.setWindowTitle(self.tr("Export"))
        self.table = Choice(self.tr("One row for each"), self._tables(_sort_of(project)))
        self.format = Choice(
            self.tr("Kind of file"),
            {
                "xlsx": self.tr("Excel workbook"),
                "csv": self.tr("CSV, for statistics programs"),
                "jsonl": self.tr("JSON Lines, for programmers"),
            },
        )
        self.place = QLineEdit()
        self.place.setAccessibleName(self.tr("Save as"))
        self.heading = Label(self.tr("Export this crawl"), "title")
        self.news = Line("", "muted")
        self.bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.problem = Problem()
        self.browse = button(self.tr("Choose…"))
        self.cancel = button(self.tr("Cancel"))
        self.save = button(self.tr("Export"), role="primary")
        self.show_folder = button(self.tr("Show the folder"))
        self.open_file = button(self.tr("Open the file"), role="primary")
        self._questions = panel(
            column(
                row(self.table, self.format, gap=32),
                8,
                Label(self.tr("Save as"), "strong"),
                row(self.place, self.browse),
            )
        )
        self._lay_out()
        self._suggest_place()

        self.table.group.buttonToggled.connect(self._suggest_place)
        self.format.group.buttonToggled.connect(self._suggest_place)
        self.place.textChanged.connect(self._withdraw_question)
        self.browse.clicked.connect(self._choose_place)
        self.cancel.clicked.connect(self.reject)
        self.save.clicked.connect(self._begin)
        self.open_file.clicked.connect(lambda: self._open(self.output()))
        self.show_folder.clicked.connect(lambda: self._open(self.output().parent))
        self._wrote.connect(self._show_progress)

    def _tables(self, sort: Sort) -> dict[str, str]:
        """Those that suit the crawl, with what it is for first."""
        own = {
            Sort.FORUM: {
                "posts": self.tr("Post, with its author and date"),
                "threads": self.tr("Thread"),
            },
            Sort.SHOP: {"products": self.tr("Product, with its price and stock")},
            Sort.TOPIC: {"pages": self.tr("Page, the most relevant first")},
        }.get(sort, {})
        shared = {
            "changes": self.tr("Change found"),
            "pages": self.tr("Page fetched"),
            "links": self.tr("Address found"),
        }
        return own | {table: text for table, text in shared.items() if table not in own}

    def output(self) -> Path:
        """A bare name goes to Documents, and the file always ends as its kind should."""
        path, suffix = _documents() / self.place.text().strip(), f".{self.format.value()}"
        return path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")

    def reject(self) -> None:
        self._cancelled.set()
        if self._job:
            self._job.wait()
        super().reject()

    def _lay_out(self) -> None:
        for later in (self.news, self.bar, self.show_folder, self.open_file):
            later.hide()
        self.save.setDefault(True)
        buttons = row(STRETCH, self.cancel, self.show_folder, self.save, self.open_file)
        parts = self.heading, self._questions, self.news, self.bar, self.problem, 4, buttons
        layout = column(*parts, gap=14, margins=(24, 20, 24, 20))
        layout.addStrut(520)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def _suggest_place(self) -> None:
        typed, suffix = self.place.text().strip(), f".{self.format.value()}"
        if typed in ("", self._suggested):
            name = f"{self._project.stem} {self.table.value()}"
            self._suggested = str(free_path(_documents(), name, suffix))
            self.place.setText(self._suggested)
        elif Path(typed).suffix[1:] in self.format.buttons:
            self.place.setText(str(Path(typed).with_suffix(suffix)))

    def _choose_place(self) -> None:
        kind = f"{self.format.buttons[self.format.value()].text()} (*.{self.format.value()})"
        name, _ = QFileDialog.getSaveFileName(self, self.tr("Save as"), str(self.output()), kind)
        if name:
            self.place.setText(name)
            self._may_replace = Path(name)  # that dialog has asked

    def _withdraw_question(self) -> None:
        self._may_replace = None
        self.problem.say("")
        self.save.setText(self.tr("Export"))

    def _begin(self) -> None:
        if not self.place.text().strip():
            self._suggest_place()
        table, kind, output = self.table.value(), self.format.value(), self.output()
        if output != self._may_replace and QFileInfo.exists(str(output)):
            question = self.tr("{name} is already there: replace it, or choose another name.")
            self.problem.say(question.format(name=output.name))
            self.save.setText(self.tr("Replace"))
            self._may_replace = output
            return

        def write() -> int | None:
            try:
                return export(
                    self._project,
                    table,
                    kind,
                    output,
                    progress=self._wrote.emit,
                    cancelled=self._cancelled.is_set,
                )
            except ExportCancelled:
                return None

        self.problem.say("")
        self._show_busy(True)
        self._show_progress(0)
        self._job = Job(write, self)
        self._job.finished.connect(self._finish)
        self._job.start()

    def _show_busy(self, busy: bool) -> None:
        self._questions.setEnabled(not busy)
        self.save.setEnabled(not busy)
        self.bar.setVisible(busy)
        self.news.setVisible(busy)

    def _show_progress(self, rows: int) -> None:
        self.news.setText(self.tr("Rows written: {count}").format(count=wording.number(rows)))

    def _finish(self) -> None:
        assert self._job
        self._show_busy(False)
        self.problem.say(self._job.problem)
        if not isinstance(rows := self._job.result, int):
            return
        self.heading.setText(self.tr("Your file is ready"))
        news = self.tr("{name} has 1 row.") if rows == 1 else self.tr("{name} has {count} rows.")
        self.news.setText(news.format(name=self.output().name, count=wording.number(rows)))
        self.cancel.setText(self.tr("Close"))
        self._questions.hide()
        self.save.hide()
        for part in (self.news, self.show_folder, self.open_file):
            part.show()
        self.open_file.setDefault(True)
        self.open_file.setFocus()

    def _open(self, path: Path) -> None:
        if open_own_file(path):
            self.accept()
        else:
            self.problem.say(self.tr("No program on this computer opens {path}.").format(path=path))


def _sort_of(project: Path) -> Sort:
    try:
        with Reader(project) as reader:
            sort = reader.summary().settings.mode
    except ForumSpiderError:
        return Sort.FORUM  # the export itself will say what is wrong with the file
    return Sort.FORUM if sort is Sort.AUTO else sort


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
