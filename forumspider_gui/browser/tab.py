"""A browser tab that goes only where it is sent, and runs only our scripts."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtWebEngineCore import QWebEngineLoadingInfo, QWebEnginePage, QWebEngineScript

from forumspider_gui.browser.profile import SealedProfile
from forumspider_gui.browser.stamping import PAGE_PATH, Files

Done = Callable[[object], None]


class Tab(QWebEnginePage):
    logged = Signal(str)

    def __init__(self, profile: SealedProfile, parent: QObject) -> None:
        super().__init__(profile, parent)
        self._profile = profile
        self._wanted = QUrl()
        self._done: Done | None = None
        self.loadingChanged.connect(self._report)

    def open(self, files: Files, done: Done) -> None:
        """`done` is told whether the page loaded, unless another is opened first."""
        self._wanted, self._done = self._profile.serve(files, PAGE_PATH), done
        self.load(self._wanted)

    def run(self, script: str, done: Done = lambda _: None) -> None:
        """In a world of our own, where scripts run although the page's are off."""
        self.runJavaScript(script, QWebEngineScript.ScriptWorldId.ApplicationWorld.value, done)

    def acceptNavigationRequest(
        self, url: QUrl | str, type: QWebEnginePage.NavigationType, isMainFrame: bool
    ) -> bool:
        return url == self._wanted

    def javaScriptConsoleMessage(
        self, level: QWebEnginePage.JavaScriptConsoleMessageLevel, message: str, *place: object
    ) -> None:
        """Our scripts speak this way. Qt's own would print a line for each blocked picture."""
        self.logged.emit(message)

    def _report(self, info: QWebEngineLoadingInfo) -> None:
        status = info.LoadStatus
        # A page that was given up on may still end its load.
        if self._done and info.url() == self._wanted and info.status() != status.LoadStartedStatus:
            done, self._done = self._done, None
            done(info.status() == status.LoadSucceededStatus)
