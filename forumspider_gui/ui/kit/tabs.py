"""Tabs that are built when first opened. Those that few people need wait in a More menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from forumspider_gui.ui.kit.layout import STRETCH, add_menu, button, column, panel, row

# Or a tab that gains a button would push the window past the edge of a small screen.
NARROWEST = 640


@dataclass(frozen=True)
class Tab:
    key: str
    title: str
    build: Callable[[], QWidget] = field(compare=False)


class Tabs(QWidget):
    built = Signal(QWidget)
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._main: tuple[Tab, ...] = ()
        self._extra: tuple[Tab, ...] = ()
        self._on_bar: list[Tab] = []  # the main tabs, and the last chosen from the menu
        self._parts: dict[str, QWidget] = {}
        self.key = ""  # of the open tab
        self.bar = QTabBar()
        self.bar.setAccessibleName(self.tr("Tabs"))
        self.bar.setDrawBase(False)
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self.more = button(self.tr("More"), role="tab")
        self.menu = add_menu(self.more)
        self._stack = QStackedWidget()
        self._stack.setMinimumWidth(NARROWEST)
        card = panel(column(self._stack), "card")
        more = column(self.more, margins=(0, 0, 0, 4))  # level with the words of the tabs
        self.setLayout(column(row(self.bar, more, STRETCH, gap=4), (card, 1), gap=0))
        self.bar.currentChanged.connect(self._follow_bar)

    @property
    def current(self) -> QWidget | None:
        return self._parts.get(self.key)

    def on_offer(self) -> list[str]:
        return [tab.key for tab in (*self._main, *self._extra)]

    def offer(self, main: Sequence[Tab], extra: Sequence[Tab]) -> None:
        """The open tab stays open if it is still on offer."""
        if (tuple(main), tuple(extra)) == (self._main, self._extra):
            return
        self._main, self._extra, self._on_bar = tuple(main), tuple(extra), list(main)
        self.menu.clear()
        for tab in extra:
            self.menu.addAction(tab.title).triggered.connect(
                lambda _=False, key=tab.key: self.open(key)
            )
        self._show(self._find(self.key) or main[0])

    def open(self, key: str) -> QWidget:
        tab = self._find(key)
        assert tab, key
        self._show(tab)
        self.opened.emit()
        return self._parts[key]

    def _find(self, key: str) -> Tab | None:
        return next((tab for tab in (*self._main, *self._extra) if tab.key == key), None)

    def _show(self, tab: Tab) -> None:
        if tab not in self._on_bar:
            self._on_bar = [*self._main, tab]
        self.bar.blockSignals(True)
        titles = [each.title for each in self._on_bar]
        if titles != [self.bar.tabText(place) for place in range(self.bar.count())]:
            while self.bar.count():
                self.bar.removeTab(0)
            for title in titles:
                self.bar.addTab(title)
        self.bar.setCurrentIndex(self._on_bar.index(tab))
        self.bar.blockSignals(False)
        if tab.key not in self._parts:
            self._parts[tab.key] = tab.build()
            self._stack.addWidget(self._parts[tab.key])
            self.built.emit(self._parts[tab.key])
        self.key = tab.key
        self._stack.setCurrentWidget(self._parts[tab.key])

    def _follow_bar(self, place: int) -> None:
        self.open(self._on_bar[place].key)
