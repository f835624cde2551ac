"""Before and after, on this page and on others, for the user to apply or not."""

from dataclasses import replace
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from forumspider_gui.crawl.inspecting.preview import Comparison, Extent, extent_of
from forumspider_gui.page.pointing.correction import Correction, Role
from forumspider_gui.store.reader import Reader
from forumspider_gui.ui import wording
from forumspider_gui.ui.inspector.roles import RoleWords
from forumspider_gui.ui.inspector.worker import Worker
from forumspider_gui.ui.kit.labels import Label, tooltip
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row
from forumspider_gui.ui.sentences import told

LONGEST_NAME = 40  # of a column
FIRST_ROWS = 4  # of a page, so that the other pages are in sight; the rest are folded away


class Preview(QDialog):
    confirmed = Signal(Correction)

    def __init__(self, correction: Correction, own: Comparison, parent: QWidget) -> None:
        super().__init__(parent)
        self._correction = correction
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Preview of the correction"))
        heading = Label(RoleWords(self).claim(correction.role), "title")
        self.extent = Label(self.tr("Trying it on the other stored pages…"), "muted", wrap=True)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setPlaceholderText(self.tr("A name for the column"))
        self.name.setAccessibleName(self.tr("A name for the column"))
        self.table = QTreeWidget()
        self.table.setAccessibleName(self.tr("Before and after"))
        self.table.setHeaderLabels([self.tr("Before"), self.tr("After")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.setStyleSheet("QTreeView::item { padding: 2px 4px; }")
        self.apply = button(self.tr("Apply"), role="primary")
        self.apply.setDefault(True)
        self.cancel = button(self.tr("Cancel"))
        promise = Label(self.tr("Nothing is downloaded, and you can undo it."), "muted")
        card = panel(column(self.table, margins=(1, 1, 1, 1)), "card")
        foot = row(promise, STRETCH, self.cancel, self.apply)
        parts = heading, self.extent, self.name, (card, 1), foot
        self.setLayout(column(*parts, gap=10, margins=(24, 18, 24, 18)))
        self.name.setVisible(correction.role is Role.COLUMN)
        self.resize(940, 600)
        self._add(own, self.tr("This page"))
        self.name.textChanged.connect(self._check)
        self.apply.clicked.connect(self._confirm)
        self.cancel.clicked.connect(self.reject)
        self._check()

    def try_on_others(self, worker: Worker, project: Path, page_id: int) -> None:
        """The worker is not its own, so that closing need not wait for a large page."""
        correction = self._correction

        def work(stop: Event) -> Extent:
            with Reader(project) as reader:
                return extent_of(reader, page_id, correction, stop)

        worker.failed.connect(self._show_problem)
        self.finished.connect(worker.cancel)
        worker.do(work, self._show_extent)

    def _show_problem(self, problem: str) -> None:
        self.extent.setText(told(problem))

    def _show_extent(self, extent: Extent) -> None:
        if extent.is_estimate:
            text = self.tr("It touches about {count} stored pages, and those of later crawls.")
        elif extent.touched > 1:
            text = self.tr("It touches {count} stored pages, and those of later crawls.")
        else:
            text = self.tr("No other stored page has this layout. Later crawls will use it too.")
        self.extent.setText(text.format(count=wording.number(extent.touched)))
        for other in extent.others:
            self._add(other, other.title or wording.address(other.url))

    def _add(self, page: Comparison, title: str) -> None:
        same = "" if page.differs else self.tr("no change")
        top = self._heading(self.table, wording.dotted(title, same))
        top.setToolTip(0, tooltip(wording.address(page.url)))
        bold = self.table.font()
        bold.setBold(True)
        top.setFont(0, bold)
        top.setExpanded(True)
        holder = top
        # What changes comes first: it is what the user has to judge.
        for place, texts in enumerate(sorted(page.rows, key=lambda pair: pair[0] == pair[1])):
            if place == FIRST_ROWS and len(page.rows) > FIRST_ROWS + 1:
                holder = self._heading(top, self._more(len(page.rows) + page.more - place))
            item = QTreeWidgetItem(holder, [text or self.tr("(nothing)") for text in texts])
            for side, text in enumerate(texts):
                item.setToolTip(side, tooltip(text))
        if page.more:
            self._heading(holder, self._more(page.more))

    def _heading(self, parent: QTreeWidget | QTreeWidgetItem, text: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [text])
        item.setFirstColumnSpanned(True)
        return item

    def _more(self, count: int) -> str:
        return self.tr("and {count} more").format(count=wording.number(count))

    def _column_name(self) -> str:
        return " ".join("".join(filter(str.isprintable, self.name.text())).split())

    def _check(self) -> None:
        self.apply.setEnabled(self._correction.role is not Role.COLUMN or bool(self._column_name()))

    def _confirm(self) -> None:
        self.confirmed.emit(replace(self._correction, name=self._column_name()))
        self.accept()
