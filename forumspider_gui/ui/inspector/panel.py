"""One stored page under inspection: what it is, a legend, its tree, and the reason for a mark."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from forumspider_gui.page.marks import Mark
from forumspider_gui.store.reader import Reader
from forumspider_gui.ui import wording
from forumspider_gui.ui.inspector.marks import looks
from forumspider_gui.ui.inspector.model import Node
from forumspider_gui.ui.inspector.tree import OutlineTree
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.job import Job
from forumspider_gui.ui.kit.labels import Label, Line
from forumspider_gui.ui.kit.layout import STRETCH, button, column, panel, row, set_icon

if TYPE_CHECKING:
    from forumspider_gui.crawl.inspection import Inspection


class Inspector(QWidget):
    def __init__(self, project: Path) -> None:
        super().__init__()
        self._project = project
        self._job: Job | None = None
        self._in_hand: int | None = None
        self.page_id: int | None = None
        self.summary = Line("", "heading")
        self.address = Line("", "muted")
        self.tree = OutlineTree()
        self.reason = Label(wrap=True)
        self.reason.setMinimumHeight(self.fontMetrics().height() * 2)
        self.legend = {mark: button(look.name, role="quiet") for mark, look in looks().items()}
        for mark, look in looks().items():
            entry = self.legend[mark]
            set_icon(entry, "swatch", look.colour)
            entry.setToolTip(self.tr("{meaning} Click for the next.").format(meaning=look.meaning))
            entry.clicked.connect(lambda _=False, mark=mark: self.tree.next_marked(mark))
        entries = list(self.legend.values())
        blocks = list(self.legend).index(Mark.CONTENT)  # one row would not fit a small screen
        head = column(
            column(self.summary, self.address, gap=0, margins=(10, 0, 0, 0)),
            row(*entries[:blocks], STRETCH, gap=2),
            row(*entries[blocks:], STRETCH, gap=2),
            gap=2,
            margins=(8, 8, 12, 4),
        )
        foot = panel(column(self.reason, margins=(18, 6, 14, 6)), "foot")
        content = panel(column(panel(head, "head"), (self.tree, 1), foot, gap=0))
        self.place = OrEmpty(content, "tree")
        self.setLayout(column(self.place))
        self.tree.chosen.connect(self._explain)

    def inspect(self, page_id: int) -> None:
        if page_id != self.page_id:
            self.page_id = page_id
            self.place.show_empty(self.tr("Reading the page…"))
            if self._job is None:
                self._begin(page_id)

    def wait(self) -> None:
        self.page_id = None
        if self._job:
            self._job.wait()

    def _begin(self, page_id: int) -> None:
        self._in_hand = page_id
        self._job = Job(partial(_read, self._project, page_id), self)
        self._job.finished.connect(self._finish)
        self._job.start()

    def _finish(self) -> None:
        job, self._job = self._job, None
        assert job
        job.deleteLater()
        if self.page_id is None:
            return
        if self.page_id != self._in_hand:  # the user has moved on
            self._begin(self.page_id)
        elif job.problem:
            self.place.show_empty(self.tr("This page cannot be shown"), job.problem)
        else:
            self._show(cast("Inspection", job.result))

    def _show(self, inspection: "Inspection") -> None:
        self.summary.setText(inspection.summary)
        self.address.setText(wording.address(inspection.url))
        self.place.show_content()
        self.tree.show_outline(inspection.root)
        for mark, look in looks().items():
            count = len(self.tree.outline.marked[mark])
            self.legend[mark].setText(f"{look.name} ({wording.number(count)})")
            self.legend[mark].setEnabled(count > 0)

    def _explain(self, node: Node) -> None:
        marked = None if node.within is None else self.tree.outline.nodes[node.within].outline
        if marked is None or marked.mark is None:
            plain = self.tr("Not marked. Choose a coloured row to see why it was marked.")
            self.reason.setText(node.outline.reason or plain)
            return
        look = looks()[marked.mark]
        if marked is node.outline:
            self.reason.setText(marked.reason or look.meaning)
        else:
            inside = self.tr("Inside {label}, marked {mark}. {reason}")
            around = inside.format(label=marked.label, mark=look.name, reason=marked.reason)
            self.reason.setText(node.outline.reason or around)


def _read(project: Path, page_id: int) -> "Inspection":
    # Imported at first use, because the page libraries would slow the window's start.
    from forumspider_gui.crawl.inspection import inspect_stored

    with Reader(project) as reader:
        return inspect_stored(reader, page_id)
