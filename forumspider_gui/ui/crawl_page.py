"""The screen of one crawl: its buttons, its progress and the tabs of what it holds."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.export_dialog import ExportDialog
from forumspider_gui.ui.kit.labels import Line, set_role
from forumspider_gui.ui.kit.layout import button, column, row, set_icon
from forumspider_gui.ui.kit.paged import PagedModel
from forumspider_gui.ui.results.addresses import AddressesTab
from forumspider_gui.ui.results.duplicates import DuplicatesTab
from forumspider_gui.ui.results.pages import PagesTab
from forumspider_gui.ui.results.threads import ThreadsTab
from forumspider_gui.ui.status import Status


class CrawlPage(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self.crawl = crawl
        self.source = Line("", "muted")
        self.check = button(self.tr("Check for new posts"), "again")
        self.resume = button(self.tr("Continue"), "play", "primary")
        self.pause = button(self.tr("Pause"), "pause")
        self.stop = button(self.tr("Stop"), "stop")
        self.export = button(self.tr("Export…"), "export")
        self.status = Status()
        self.threads = ThreadsTab(crawl)
        self.addresses = AddressesTab(crawl)
        self.duplicates = DuplicatesTab()
        self.pages = PagesTab(crawl)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.threads, self.tr("Threads"))
        self.tabs.addTab(self.addresses, self.tr("Addresses"))
        self.tabs.addTab(self.duplicates, self.tr("Duplicates"))
        self.tabs.addTab(self.pages, self.tr("Page inspector"))
        name = column(Line(crawl.name, "title"), self.source, gap=0)
        head = row((name, 1), 8, self.check, self.resume, self.pause, self.stop, self.export)
        self.setLayout(column(head, 2, self.status, (self.tabs, 1), margins=(18, 10, 18, 16)))

        self.check.clicked.connect(lambda: crawl.check())
        self.resume.clicked.connect(crawl.go)
        self.pause.clicked.connect(crawl.pause)
        self.stop.clicked.connect(crawl.stop)
        self.export.clicked.connect(self._offer_export)
        self.status.failures.clicked.connect(self._show_failures)
        self.threads.reader.inspect.connect(self._inspect)
        self.tabs.currentChanged.connect(self.refresh)
        crawl.changed.connect(self._refresh_if_seen)
        for model in self.findChildren(PagedModel):
            model.unreadable.connect(crawl.complain)

    def refresh(self) -> None:
        self._suit_buttons()
        self.status.show_crawl(self.crawl)
        reader, summary = self.crawl.reader, self.crawl.summary
        self.tabs.setEnabled(summary is not None)
        if reader is None or summary is None:
            return
        seeds = ", ".join(map(wording.address, summary.settings.seeds))
        words = ", ".join(summary.settings.keywords)
        keywords = self.tr("Keywords: {words}").format(words=words) if words else ""
        self.source.setText(wording.dotted(keywords, seeds))
        tab = (self.threads, self.addresses, self.duplicates, self.pages)[self.tabs.currentIndex()]
        with self.crawl.reading():
            tab.refresh(reader, summary)

    def finish_work(self) -> None:
        """End the background work, which must not outlive the widgets that it reports to."""
        for dialog in self.findChildren(ExportDialog):
            dialog.reject()
        self.pages.inspector.wait()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def _suit_buttons(self) -> None:
        state, held = self.crawl.state, self.crawl.summary
        busy = state in (State.RUNNING, State.STOPPING)
        finished = state is State.FINISHED
        self.check.setVisible(finished)
        self.resume.setVisible(not busy and not finished)
        self.pause.setVisible(busy)
        self.pause.setEnabled(state is State.RUNNING)
        self.stop.setVisible(busy or state is State.PAUSED)
        self.stop.setEnabled(state is not State.STOPPING)
        self.export.setEnabled(bool(held and held.done))
        # One button at a time is the obvious next step.
        set_role(self.export, "primary" if finished else "")
        set_icon(self.export, "export")

    def _offer_export(self) -> None:
        dialog = ExportDialog(self.crawl.path, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def _show_failures(self) -> None:
        self.tabs.setCurrentWidget(self.addresses)
        self.addresses.choices["failed"].click()

    def _inspect(self, page_id: int) -> None:
        with self.crawl.reading():
            self.pages.go_to(page_id)
        self.tabs.setCurrentWidget(self.pages)
