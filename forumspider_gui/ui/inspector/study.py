"""The page in hand, and the slow work on it: reading, cutting, measuring and fetching styles."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from forumspider_gui.browser.measuring import read_measures
from forumspider_gui.browser.stamping import Files, stamped
from forumspider_gui.crawl.inspecting.downloads import fetch_sheets, is_sample
from forumspider_gui.crawl.inspecting.inspection import Inspection
from forumspider_gui.page.blocks.segmenter import PERMITTED
from forumspider_gui.ui.inspector.atlas import Atlas
from forumspider_gui.ui.inspector.worker import Worker

if TYPE_CHECKING:
    from forumspider_gui.browser.backstage import Backstage


@dataclass
class Held:
    inspection: Inspection
    files: Files
    atlas: Atlas
    measures: str = ""  # the browser's answer, once it has laid these files out


class Study(QObject):
    opened = Signal()
    restyled = Signal()
    cut = Signal()
    styles_changed = Signal()
    failed = Signal(str)  # the page cannot be shown
    unmeasured = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.held: Held | None = None
        self.is_fetching_styles = False
        self.style_problem = ""
        self._degree, self._is_real = PERMITTED, False
        self._sheets: dict[str, str] = {}  # fetched for one page, they serve all of its site
        self._analysis, self._download = Worker(self), Worker(self)
        self._backstage: Backstage | None = None
        self._analysis.failed.connect(self.failed)
        self._download.failed.connect(self._end_fetching)

    @property
    def is_busy(self) -> bool:
        return self._analysis.is_busy or self._download.is_busy or self._backstage is not None

    def open(self, read: Callable[[Event], Inspection], *, is_live: bool = False) -> None:
        """A page that `is_live` comes from its site, and so its style sheets may too."""
        self.cancel()
        self.held, degree, sheets = None, self._degree, dict(self._sheets)

        def work(stop: Event) -> Held:
            inspection = read(stop)
            return Held(inspection, _files(inspection, sheets), _atlas(inspection, degree, ""))

        def done(held: Held) -> None:
            self.held = held
            self.opened.emit()
            if self._is_real or self._degree != degree:
                self.cut_by(self._degree, self._is_real)
            if is_live or is_sample(held.inspection.url):
                self.fetch_styles()

        self._analysis.do(work, done)

    def cut_by(self, degree: int, is_real: bool) -> None:
        self._degree, self._is_real = degree, is_real
        if (held := self.held) is None:
            return
        if is_real and not held.measures:
            self._measure(held)
            return
        measures = held.measures if is_real else ""

        def done(atlas: Atlas) -> None:
            held.atlas = atlas
            self.cut.emit()

        self._analysis.do(lambda _: _atlas(held.inspection, degree, measures), done)

    def missing_styles(self) -> list[str]:
        return self.held.inspection.missing_sheets(self._sheets) if self.held else []

    def fetch_styles(self) -> None:
        held, urls, known = self.held, self.missing_styles(), dict(self._sheets)
        if held is None or not urls:
            return
        page = held.inspection

        def work(stop: Event) -> tuple[dict[str, str], str, Files]:
            sheets, problem = fetch_sheets(urls, page.url, page.settings, stop)
            return sheets, problem, _files(page, known | sheets)

        def done(result: tuple[dict[str, str], str, Files]) -> None:
            sheets, problem, held.files = result
            self._sheets |= sheets
            # A sheet that the site itself has lost matters only if the page has no other.
            is_styled = any((*sheets.values(), *page.sheets.values()))
            self._end_fetching("" if is_styled and not self.missing_styles() else problem)
            if any(sheets.values()):
                held.measures = ""
                self._stop_measuring()
                self.restyled.emit()
                self.cut_by(self._degree, self._is_real)

        self.is_fetching_styles = True
        self.styles_changed.emit()
        self._download.do(work, done)

    def cancel(self) -> None:
        self._analysis.cancel()
        self._download.cancel()
        self._stop_measuring()
        self.is_fetching_styles, self.style_problem = False, ""

    def end(self) -> None:
        self.cancel()
        self._analysis.end()
        self._download.end()

    def _end_fetching(self, problem: str) -> None:
        self.is_fetching_styles, self.style_problem = False, problem
        self.styles_changed.emit()

    def _measure(self, held: Held) -> None:
        from forumspider_gui.browser.backstage import Backstage

        def done(answer: object) -> None:
            self._stop_measuring()
            if isinstance(answer, str):
                held.measures = answer
                self.cut_by(self._degree, self._is_real)
            else:
                self.unmeasured.emit()

        if self._backstage is None:
            self._backstage = Backstage(self)
            self._backstage.measure(held.files, done)

    def _stop_measuring(self) -> None:
        backstage, self._backstage = self._backstage, None
        if backstage:
            backstage.close()


def _files(inspection: Inspection, fetched: dict[str, str]) -> Files:
    return stamped(inspection.reading.page, {**fetched, **inspection.sheets})


def _atlas(inspection: Inspection, degree: int, measures: str) -> Atlas:
    cues = read_measures(inspection.reading.page, measures) if measures else None
    return Atlas(inspection.elements, [*inspection.found, *inspection.blocks(degree, cues)])
