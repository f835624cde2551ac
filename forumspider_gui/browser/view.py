"""A stored page on the screen, under its marks."""

import shiboken6
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWebEngineCore import QWebEngineSettings
from PySide6.QtWebEngineWidgets import QWebEngineView

from forumspider_gui.browser import overlay
from forumspider_gui.browser.profile import SealedProfile
from forumspider_gui.browser.stamping import Files
from forumspider_gui.browser.tab import Tab

NARROWEST_PAGE = 1010  # CSS pixels; under about 1,000, many sites lay themselves out for a tablet
WIDEST_PAGE = 1400  # a wider one scrolls sideways, or its text could not be read
LEAST_ZOOM = 0.25  # Chromium's
SETTLING_MS = 80


class PageView(QWebEngineView):
    loaded = Signal(bool)  # whether it could be; after each load, the marks must be sent again
    clicked = Signal(int, int)  # an element, and an area's place among those sent, or -1

    def __init__(self) -> None:
        profile = SealedProfile()
        super().__init__()
        self._profile = profile
        self.tab = Tab(profile, self)
        self.is_ready = False
        self._fits = True
        self._page_width = NARROWEST_PAGE
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self.setPage(self.tab)
        self.settings().setAttribute(QWebEngineSettings.WebAttribute.ShowScrollBars, True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self._settling.timeout.connect(self._zoom)
        self.tab.logged.connect(self._hear)
        self.tab.renderProcessTerminated.connect(lambda *_: self._arrive(False))

    def show_page(self, files: Files) -> None:
        self.is_ready, self._page_width = False, NARROWEST_PAGE
        self._zoom()
        self.tab.open(files, self._arrive)

    def send(self, script: str) -> None:
        """One of those that `overlay` writes."""
        if self.is_ready:
            self.tab.run(script)

    def fit(self, fits: bool) -> None:
        """Shrink the page to the view's width, or show it at its own size."""
        self._fits = fits
        self._zoom()

    def release(self) -> None:
        """A profile must outlive its pages."""
        profile, self.is_ready = self._profile, False
        self.blockSignals(True)
        shiboken6.delete(self)
        shiboken6.delete(profile)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._settling.start()

    def _arrive(self, is_loaded: object) -> None:
        self.is_ready = is_loaded is True
        # Tab would stop at each of the page's links. The tree is the keyboard's way through it.
        for part in filter(None, (self, self.focusProxy())):
            part.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if self.is_ready:
            self.tab.run(overlay.SETUP)
            self._zoom()
            self.tab.run("document.documentElement.scrollWidth", self._widen)
        self.loaded.emit(self.is_ready)

    def _widen(self, width: object) -> None:
        if self.is_ready and isinstance(width, int | float) and width > self._page_width:
            self._page_width = min(round(width) + 30, WIDEST_PAGE)  # with the scroll bar
            self._zoom()

    def _zoom(self) -> None:
        zoom = min(max(self.width() / self._page_width, LEAST_ZOOM), 1) if self._fits else 1
        self.setZoomFactor(zoom)
        self.send(overlay.zooming(zoom))

    def _hear(self, line: str) -> None:
        if self.is_ready and line.startswith(overlay.CLICKED):
            self.clicked.emit(*map(int, line.removeprefix(overlay.CLICKED).split()))
