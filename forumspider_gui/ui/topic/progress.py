"""The Progress tab of a topic crawl: the share of pages on topic, and the links next in line."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QWidget

from forumspider_gui.store.reader import LinkLine, Reader, Summary
from forumspider_gui.store.topic_reader import TopicReader
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl
from forumspider_gui.ui.kit.cards import CardList
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.labels import Label, Line
from forumspider_gui.ui.kit.layout import column, panel, panes
from forumspider_gui.ui.kit.plot import Plot, Series, thinned

FEWEST_RECENT = 10  # pages: among fewer, the share would only jump about
RECENT_PART = 10  # in a long crawl, the recent pages are a tenth of all


class ProgressTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        share = self.tr("Share of pages on topic")
        self.plot = Plot(share, x_title=self.tr("Pages fetched"), percent=True)
        self.frontier = CardList(self.tr("Next in line"), self._describe, key=lambda link: link.url)
        self._waiting = Line("", "muted")
        self._address = Line("", "muted")
        self.reason = Label(wrap=True)
        self._detail = panel(
            column(self.reason, self._address, gap=2, margins=(16, 8, 14, 8)), "foot"
        )
        self._queue = OrEmpty(panel(column((self.frontier, 1), self._detail, gap=0)), "link")
        left = column(Line(share, "heading"), (self.plot, 1), gap=2, margins=(18, 10, 12, 10))
        head = column(
            Line(self.tr("Next in line"), "heading"), self._waiting, gap=0, margins=(16, 10, 12, 4)
        )
        right = column(head, (self._queue, 1), gap=0)
        self.setLayout(column(panes((panel(left), 520), (panel(right), 500))))
        self.frontier.chosen.connect(self._show_detail)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        aim = self._crawl.holdings.aim
        self.plot.show_series(self._shares(TopicReader(reader).harvest(aim.measure, aim.threshold)))
        waiting = self.tr("The frontier: {count} waiting, highest priority first")
        self._waiting.setText(waiting.format(count=wording.number(summary.queued)))
        self.frontier.refresh(partial(reader.links, "queued"), summary.queued)
        self._show_detail(self.frontier.selected())
        if summary.queued:
            self._queue.show_content()
        else:
            advice = self.tr("Every link that was worth following has been fetched.")
            self._queue.show_empty(self.tr("Nothing is waiting"), advice)

    def _shares(self, harvest: Sequence[bool]) -> list[Series]:
        found = list(accumulate(harvest, initial=0))
        span = max(FEWEST_RECENT, round(len(harvest) // RECENT_PART, -1))
        pages = thinned(range(1, len(found)))
        so_far = [found[page] / page for page in pages]
        recent = [(found[page] - found[max(0, page - span)]) / min(page, span) for page in pages]
        name = self.tr("Of the last {count}").format(count=wording.number(span))
        return [Series(self.tr("Of all so far"), pages, so_far), Series(name, pages, recent)]

    def _describe(self, link: LinkLine) -> tuple[str, str]:
        priority = self.tr("Priority {value}").format(value=wording.priority(link.priority))
        return link.anchor or wording.address(link.url), wording.dotted(priority, link.reason)

    def _show_detail(self, link: LinkLine | None) -> None:
        """The card cuts a long reason, so the chosen one is repeated in full."""
        self._detail.setVisible(link is not None)
        if link:
            self._address.setText(wording.address(link.url))
            self.reason.setText(link.reason)
            self.reason.setVisible(bool(link.reason))
