"""The Addresses tab: the frontier, and every address that was fetched, failed or skipped."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from forumspider_gui.store.facts import Sort
from forumspider_gui.store.reader import LinkLine, Reader, Summary
from forumspider_gui.ui import wording
from forumspider_gui.ui.crawl import Crawl
from forumspider_gui.ui.kit.empty import OrEmpty
from forumspider_gui.ui.kit.labels import Label, Line
from forumspider_gui.ui.kit.layout import button, column, panel, row
from forumspider_gui.ui.kit.paged import Column, Index, PagedTable

_ADDRESS, _KIND, _PRIORITY, _SOURCE, _REASON, _ANCHOR = _COLUMNS = range(6)
# Each list leaves out the columns that would be blank or the same in all its rows.
_HIDDEN = {
    "queued": (_REASON,),
    "done": (_PRIORITY, _REASON),
    "failed": (_PRIORITY, _ANCHOR),
    "skipped": (_KIND, _PRIORITY, _ANCHOR),
}
# A topic crawl's pages are all of one kind, and each that waits has a reason for its priority.
_HIDDEN_FOR_TOPIC = {state: (_KIND, *hidden) for state, hidden in _HIDDEN.items()} | {
    "queued": (_KIND, _SOURCE)
}


class _CutInTheMiddle(QStyledItemDelegate):
    """One site's addresses begin alike, and differ at the end."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideMiddle


class AddressesTab(QWidget):
    def __init__(self, crawl: Crawl) -> None:
        super().__init__()
        self._crawl = crawl
        self._origin = ""
        self._names = {
            "queued": self.tr("Waiting ({count})"),
            "done": self.tr("Fetched ({count})"),
            "failed": self.tr("Failed ({count})"),
            "skipped": self.tr("Skipped ({count})"),
        }
        self.choices = {state: button("", role="quiet") for state in self._names}
        group = QButtonGroup(self)
        for choice in self.choices.values():
            choice.setCheckable(True)
            group.addButton(choice)
        self.choices["queued"].setChecked(True)
        columns = [
            Column(self.tr("Address"), lambda link: self._short(link.url)),
            Column(self.tr("Kind"), self._kind, 19),
            Column(self.tr("Priority"), lambda link: wording.priority(link.priority), 11),
            Column(self.tr("Found on"), self._source, 30),
            Column(self.tr("Reason"), lambda link: link.reason),
            Column(self.tr("Linked as"), lambda link: link.anchor),
        ]
        self.table = PagedTable(self.tr("Addresses"), columns, key=lambda link: link.url)
        for number in (_ADDRESS, _SOURCE):
            self.table.setItemDelegateForColumn(number, _CutInTheMiddle(self.table))
        self.place = OrEmpty(self.table, "link")
        self._meaning = Line("", "muted")
        self._address = Line("", "strong")
        self._reason = Label(wrap=True)
        self._detail = panel(
            column(self._address, self._reason, gap=2, margins=(14, 8, 14, 8)), "foot"
        )
        head = row(*self.choices.values(), 12, (self._meaning, 1), gap=4, margins=(8, 7, 12, 7))
        self.setLayout(column(panel(head, "head"), (self.place, 1), self._detail, gap=0))
        group.buttonClicked.connect(self._change_state)
        self.table.chosen.connect(self._show_detail)

    def refresh(self, reader: Reader, summary: Summary) -> None:
        origins = {"/".join(seed.split("/")[:3]) for seed in summary.settings.seeds}
        self._origin = origins.pop() if len(origins) == 1 else ""
        counts = {
            "queued": summary.queued,
            "done": summary.done,
            "failed": summary.failed,
            "skipped": reader.link_count("skipped"),
        }
        for state, choice in self.choices.items():
            choice.setText(self._names[state].format(count=wording.number(counts[state])))
        state = next(state for state, choice in self.choices.items() if choice.isChecked())
        meaning, when_empty = self._explain(state)
        self._meaning.setText(meaning)
        hidden = _HIDDEN_FOR_TOPIC if summary.settings.mode is Sort.TOPIC else _HIDDEN
        for number in _COLUMNS:
            self.table.setColumnHidden(number, number in hidden[state])
        self.table.refresh(partial(reader.links, state), counts[state])
        self._show_detail(self.table.selected())
        if counts[state]:
            self.place.show_content()
        else:
            self.place.show_empty(
                when_empty, self.tr("The buttons above show the other addresses.")
            )

    def _explain(self, state: str) -> tuple[str, str]:
        return {
            "queued": (
                self.tr("The frontier: found, not yet fetched. Highest priority goes first."),
                self.tr("Nothing is waiting"),
            ),
            "done": (self.tr("Downloaded and read."), self.tr("Nothing has been fetched")),
            "failed": (
                self.tr("Could not be read. Passing troubles are retried on the next run."),
                self.tr("Nothing has failed"),
            ),
            "skipped": (
                self.tr("Left alone on purpose, each for the reason given."),
                self.tr("Nothing has been skipped"),
            ),
        }[state]

    def _kind(self, link: LinkLine) -> str:
        return wording.page_kind(link.kind, link.page_number, self._crawl.holdings.sort)

    def _source(self, link: LinkLine) -> str:
        return self._short(link.found_on) if link.found_on else self.tr("You gave it")

    def _show_detail(self, link: LinkLine | None) -> None:
        """The columns cut long texts, so the chosen row is repeated in full."""
        self._detail.setVisible(link is not None)
        if link:
            anchor = (
                self.tr("Linked as “{words}”.").format(words=link.anchor) if link.anchor else ""
            )
            self._address.setText(wording.address(link.url))
            self._reason.setText(f"{link.reason} {anchor}".strip())

    def _change_state(self) -> None:
        self.table.start_over()
        if self._crawl.reader and self._crawl.summary:
            with self._crawl.reading():
                self.refresh(self._crawl.reader, self._crawl.summary)

    def _short(self, url: str) -> str:
        """Without the crawl's own site, which would fill the column and be the same in each row."""
        own = url.startswith(f"{self._origin}/")
        return wording.address(url.removeprefix(self._origin) if own else url)
