"""The Threads tab: boards, their threads, and the chosen thread to read."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from forumspider_gui.store.reader import Reader, Summary, ThreadLine
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.kit.cards import CardList
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.layout import column, panel, panes
from forumspider_gui.ui.results.boards import BoardTree
from forumspider_gui.ui.results.thread_reader import ThreadReader


class ThreadsTab(QWidget):
    inspect = Signal(int, int)  # a page's id, and that of a post or a product on it, or 0

    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self.boards = BoardTree()
        self.list = CardList(self.tr("Threads"), self._describe, key=lambda thread: thread.id)
        self.reader = ThreadReader(crawl)
        self._listing = OrEmpty(panel(column(self.list, margins=(0, 4, 0, 4))), "threads")
        self._board_pane = panel(column(self.boards, margins=(6, 6, 6, 6)))
        content = panes((self._board_pane, 200), (self._listing, 310), (self.reader, 520))
        self.place = OrEmpty(content, "threads")
        self.place.show_empty(self.tr("No posts to show"))
        self.setLayout(column(self.place))
        self.boards.currentItemChanged.connect(self._change_board)
        self.reader.inspect.connect(self.inspect)
        self.list.chosen.connect(self.reader.open_thread)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        if not summary.boards and not summary.threads:
            self.place.show_empty(*self._why_empty(summary))
            return
        self.place.show_content()
        boards, chosen = reader.boards(), self.boards.board_id()
        self.boards.show_boards(boards, summary.threads)
        self._board_pane.setVisible(bool(boards))
        count = next((board.threads for board in boards if board.id == chosen), summary.threads)
        self.list.refresh(partial(reader.threads, chosen), count)
        if count:
            self._listing.show_content()
        else:
            self._listing.show_empty(*self._why_empty(summary))
        if count and self.reader.thread_id is None:
            self.list.selectRow(0)
        self.reader.refresh()

    def _change_board(self) -> None:
        self.list.start_over()
        self.reader.clear()
        if self._crawl.reader and self._crawl.summary:
            with self._crawl.reading():
                self.refresh(self._crawl.reader, self._crawl.summary)

    def _why_empty(self, summary: Summary) -> tuple[str, str]:
        if summary.settings.keywords and summary.threads_read:
            advice = self.tr("Of {threads} read in all, none here mentions your keywords.")
            read = wording.threads(summary.threads_read)
            return self.tr("No thread matches"), advice.format(threads=read)
        if self._crawl.state is State.RUNNING:
            return self.tr("No threads yet"), self.tr("They appear here as they are read.")
        return self.tr("No threads"), self.tr(
            "More, then Addresses, shows what the crawl has tried."
        )

    def _describe(self, thread: ThreadLine) -> tuple[str, str]:
        day = (thread.last_date or "")[:10]
        detail = wording.dotted(wording.posts(thread.posts_held), thread.author, day)
        return thread.title or self.tr("Untitled thread"), detail
