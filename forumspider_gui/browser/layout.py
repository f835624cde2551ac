"""Lay a stored page out in the browser, to give the segmenter real boxes, fonts and colours."""

from collections.abc import Callable, Mapping
from typing import Self

import shiboken6
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWebEngineWidgets import QWebEngineView

from forumspider_gui.browser.measuring import SCRIPT, read_measures
from forumspider_gui.browser.profile import SealedProfile
from forumspider_gui.browser.stamping import stamped
from forumspider_gui.browser.tab import Done, Tab
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.blocks.measured import MeasuredCues
from forumspider_gui.page.dom import Page
from forumspider_gui.page.styles import SCREEN_WIDTH

SCREEN_HEIGHT = 800
PATIENCE = 30.0  # seconds for each step; a usual page takes a fraction of one


class LayoutFailed(ForumSpiderError):
    """The page can still be segmented by its markup."""


class Browser:
    """One unseen view, used for page after page. It needs a QApplication, and its thread."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._profile = SealedProfile()
        self.view = QWebEngineView()
        self.tab = Tab(self._profile, self.view)
        self.view.setPage(self.tab)
        self.view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.view.resize(SCREEN_WIDTH, SCREEN_HEIGHT)
        self.view.show()

    def lay_out(self, page: Page, sheets: Mapping[str, str] | None = None) -> MeasuredCues:
        """`sheets` has the CSS of the page's linked sheets, by address. Events go on meanwhile."""
        files = stamped(page, sheets or {})
        if self._wait(lambda done: self.tab.open(files, done)) is not True:
            raise LayoutFailed(f"The browser could not lay out {page.url}.")
        answer = self.run(SCRIPT)
        if not answer or not isinstance(answer, str):
            raise LayoutFailed(f"The browser could not measure {page.url}.")
        return read_measures(page, answer)

    def run(self, script: str) -> object:
        """Run our script on the page, whose own stay off. None if it takes too long."""
        return self._wait(lambda done: self.tab.run(script, done))

    def close(self) -> None:
        """A profile must outlive its pages."""
        for part in (self.view, self._profile):
            if shiboken6.isValid(part):
                shiboken6.delete(part)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _wait(self, begin: Callable[[Done], object]) -> object:
        loop, timer = QEventLoop(), QTimer()
        results: list[object] = []

        def done(result: object) -> None:
            results.append(result)
            loop.quit()

        timer.timeout.connect(loop.quit)
        timer.start(round(self._patience * 1000))
        begin(done)
        if not results:
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        timer.stop()
        return results[0] if results else None
