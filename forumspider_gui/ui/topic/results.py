"""The Results tab of a topic crawl: the pages, best first, beside the chosen one."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.store.topic_reader import TopicReader
from forumspider_gui.ui.crawl import Crawl, State
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.layout import column, panel, panes
from forumspider_gui.ui.topic.judging import Judging
from forumspider_gui.ui.topic.result_list import ResultList
from forumspider_gui.ui.topic.result_pane import ResultPane


class ResultsTab(QWidget):
    inspect = Signal(int, int)  # a page's id, and that of a post or a product on it, or 0

    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self._follows_best = True
        self.judging = Judging(crawl)
        self.list = ResultList()
        self.pane = ResultPane(crawl)
        listing = panel(column(self.list, margins=(0, 4, 0, 4)))
        content = column(self.judging, (panes((listing, 540), (self.pane, 480)), 1), gap=0)
        self.place = OrEmpty(panel(content), "search")
        self.setLayout(column(self.place))
        self.list.chosen.connect(self.pane.show_result)
        for choice in (self.list.chosen, self.list.pressed, self.pane.voted):
            choice.connect(self._stop_following)
        self.pane.inspect.connect(self.inspect)

    def refresh(self, reader: Reader, _: Summary) -> None:
        held = self._crawl.holdings
        if not held.items:
            self.place.show_empty(*self._why_empty())
            return
        self.place.show_content()
        aim, topic = held.aim, TopicReader(reader)
        self.judging.setVisible(held.has_topic)
        self.judging.show_aim(aim)
        self.list.scored = held.has_topic
        self.list.refresh(partial(topic.results, aim.measure, aim.threshold), held.items)
        # A vote can move a page too far for the list to follow. It stays open, to be taken back.
        if shown := self.list.selected() or self.pane.result:
            self.pane.show_result(shown)
        # The first page to arrive is seldom the best, so until the user chooses, the best is open.
        is_in_use = self.pane.underMouse() or self.list.verticalScrollBar().value()
        if not shown or (self._follows_best and not is_in_use):
            self.list.selectRow(0)
            self._follows_best = True

    def _stop_following(self) -> None:
        self._follows_best = False

    def _why_empty(self) -> tuple[str, str]:
        if self._crawl.state is State.RUNNING:
            return self.tr("No pages yet"), self.tr("They appear here as they are read.")
        return self.tr("No pages"), self.tr("More, then Addresses, shows what the crawl has tried.")
