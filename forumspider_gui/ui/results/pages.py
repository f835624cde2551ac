"""The Page inspector tab: the pages fetched, each of which opens in the inspector."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QWidget

from forumspider_gui.store.reader import PageLine, Reader, Summary
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.labels import Line
from forumspider_gui.ui.kit.layout import button, column, panel, row
from forumspider_gui.ui.kit.paged import Column, PagedTable


class PagesTab(QWidget):
    inspect = Signal(int, int)  # a page's id, and that of a post or a product on it, or 0

    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        columns = [
            Column(self.tr("Title"), lambda page: page.title),
            Column(self.tr("Kind"), self._kind, 26),
            Column(self.tr("Address"), lambda page: wording.address(page.url.split("//", 1)[-1])),
        ]
        self.list = PagedTable(self.tr("Pages"), columns, key=lambda page: page.id)
        self.look = button(self.tr("Inspect"), "tree")
        advice = self.tr("Choose a page to see what was collected from it, what was left, and why.")
        head = row((Line(advice, "muted"), 1), self.look, margins=(14, 7, 10, 7))
        self._place = OrEmpty(panel(column(panel(head, "head"), (self.list, 1), gap=0)), "tree")
        self.setLayout(column(self._place))
        self.look.clicked.connect(lambda: self._open(self.list.currentIndex()))
        self.list.activated.connect(self._open)

    def refresh(self, reader: Reader, _: Summary) -> None:
        count = reader.page_count()
        self.list.refresh(reader.pages, count)
        if not count:
            advice = self.tr("Once a page is fetched, you can see here how it was read.")
            self._place.show_empty(self.tr("No pages yet"), advice)
            return
        self._place.show_content()
        if self.list.selected() is None:
            self.list.setCurrentIndex(self.list.rows.index(max(self.list.rowAt(0), 0), 0))

    def _open(self, index: QModelIndex) -> None:
        if page := self.list.rows.line(index.row()):
            self.inspect.emit(page.id, 0)

    def _kind(self, page: PageLine) -> str:
        return wording.page_kind(page.kind, page.page_number, self._crawl.holdings.sort)
