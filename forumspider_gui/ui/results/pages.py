"""The Page inspector tab: the pages fetched, beside the chosen one's structure."""

from PySide6.QtWidgets import QWidget

from forumspider_gui.store.reader import PageLine, Reader, Summary
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl
from forumspider_gui.ui.inspector.panel import Inspector
from forumspider_gui.ui.kit.cards import CardList
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.layout import column, panel, panes


class PagesTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self.list = CardList(self.tr("Pages"), self._describe, key=lambda page: page.id)
        self.inspector = Inspector(crawl.path)
        listing = panel(column(self.list, margins=(0, 4, 0, 4)))
        self._place = OrEmpty(panes((listing, 270), (self.inspector, 760)), "tree")
        self.setLayout(column(self._place))
        self.list.chosen.connect(self._inspect)

    def refresh(self, reader: Reader, _: Summary) -> None:
        count = reader.page_count()
        self.list.refresh(reader.pages, count)
        if not count:
            advice = self.tr("Once a page is fetched, you can see here how it was read.")
            self._place.show_empty(self.tr("No pages yet"), advice)
            return
        self._place.show_content()
        if self.inspector.page_id is None:
            self.list.selectRow(0)

    def go_to(self, page_id: int) -> None:
        """Inspect a page, and select it unless a newer copy has its place in the list."""
        self.inspector.inspect(page_id)
        if reader := self._crawl.reader:
            self.list.refresh(reader.pages, reader.page_count())
            row = self.list.find_row(page_id, near=reader.pages_before(page_id))
            self.list.setCurrentIndex(self.list.rows.index(row, 0))

    def _inspect(self, page: PageLine) -> None:
        self.inspector.inspect(page.id)

    def _describe(self, page: PageLine) -> tuple[str, str]:
        place = wording.address("/" + page.url.split("/", 3)[-1])
        kind = wording.page_kind(page.kind, page.page_number, self._crawl.holdings.sort)
        return page.title or place, wording.dotted(kind, place)
