"""A real browser in which the user signs in. It is off the record, and gives up only cookies."""

from collections.abc import Iterable

import shiboken6
from PySide6.QtCore import QDateTime, QUrl, Signal
from PySide6.QtNetwork import QNetworkCookie, QNetworkProxy, QNetworkProxyFactory
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile, QWebEngineSettings
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QStackedWidget

from forumspider_gui.browser.profile import prepare_engine
from forumspider_gui.crawl.signin.cookies import Cookie
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.net.client import USER_AGENT
from forumspider_gui.net.proxy import Proxy
from forumspider_gui.net.proxy_choice import Standard, choice_in_force

MOST_WINDOWS = 4  # a sign-in through another service opens one; only advertising opens more


class SignInBrowser(QStackedWidget):
    """A window that a page opens lies on top of that page, until it closes or is left."""

    moved = Signal()  # the address has changed
    loaded = Signal(bool)

    def __init__(self) -> None:
        _follow_proxy()
        prepare_engine()
        super().__init__()
        self.profile = QWebEngineProfile()  # one with no name keeps nothing on the disk
        self._own_agent = self.profile.httpUserAgent()
        # phpBB and others end a session whose User-Agent changes, so it starts with the crawler's.
        self.profile.setHttpUserAgent(USER_AGENT)
        self.profile.settings().setUnknownUrlSchemePolicy(
            QWebEngineSettings.UnknownUrlSchemePolicy.DisallowUnknownUrlSchemes
        )
        self._cookies: dict[tuple[str, bool, str, str], Cookie] = {}
        self.profile.cookieStore().cookieAdded.connect(self._note_cookie)
        self.profile.cookieStore().cookieRemoved.connect(self._drop_cookie)
        self.add_window()

    @property
    def view(self) -> QWebEngineView:
        view = self.currentWidget()
        assert isinstance(view, QWebEngineView)
        return view

    def cookies(self) -> list[Cookie]:
        return list(self._cookies.values())

    def open(self, url: str, cookies: Iterable[Cookie] = ()) -> None:
        """With the cookies already held, someone who only meets a captcha stays signed in."""
        for cookie in cookies:
            self._cookies[_key(cookie)] = cookie
            origin = f"{'https' if cookie.is_secure else 'http'}://{cookie.domain}{cookie.path}"
            self.profile.cookieStore().setCookie(_for_qt(cookie), QUrl(origin))
        self.view.load(QUrl(url))

    def go_back(self) -> None:
        if self.view.history().canGoBack():
            self.view.back()
        else:
            self._close_window(self.view)

    def name_the_crawler(self, is_named: bool) -> None:
        """Qt loads the pages again by itself."""
        self.profile.setHttpUserAgent(USER_AGENT if is_named else self._own_agent)

    def add_window(self) -> QWebEnginePage:
        view = QWebEngineView()
        page = _Page(self, view)
        view.setPage(page)
        view.urlChanged.connect(self.moved)
        view.loadFinished.connect(self.loaded)
        page.windowCloseRequested.connect(lambda: self._close_window(view))
        self.setCurrentIndex(self.addWidget(view))
        return page

    def shut(self) -> None:
        """A profile must outlive its pages."""
        self.blockSignals(True)
        for view in self.findChildren(QWebEngineView):
            shiboken6.delete(view)
        shiboken6.delete(self.profile)
        self._cookies.clear()

    def _close_window(self, view: QWebEngineView) -> None:
        if self.indexOf(view) > 0:
            self.removeWidget(view)
            self.setCurrentIndex(self.count() - 1)
            view.deleteLater()
            self.moved.emit()
            self.loaded.emit(True)

    def _note_cookie(self, given: QNetworkCookie) -> None:
        cookie = _from_qt(given)
        self._cookies[_key(cookie)] = cookie

    def _drop_cookie(self, given: QNetworkCookie) -> None:
        cookie = _from_qt(given)
        if (held := self._cookies.get(_key(cookie))) and held.value == cookie.value:
            del self._cookies[_key(cookie)]


class _Page(QWebEnginePage):
    def __init__(self, browser: SignInBrowser, view: QWebEngineView) -> None:
        super().__init__(browser.profile, view)
        self._browser = browser

    def createWindow(self, _: QWebEnginePage.WebWindowType) -> QWebEnginePage:
        has_room = self._browser.count() < MOST_WINDOWS
        return self._browser.add_window() if has_room else None  # type: ignore[return-value]

    def acceptNavigationRequest(self, url: QUrl | str, _: object, is_main_frame: bool) -> bool:
        return not is_main_frame or QUrl(url).scheme() in ("http", "https", "about")

    def javaScriptConsoleMessage(self, *_: object) -> None:
        """Qt would log it, and a sign-in page may print anything."""


def _follow_proxy() -> None:
    """The site must see the address that it will see of the crawl, and never a hidden one."""
    choice, kinds = choice_in_force(), QNetworkProxy.ProxyType
    if choice is Standard.SYSTEM:
        QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.NoProxy))
        QNetworkProxyFactory.setUseSystemConfiguration(True)
    elif not isinstance(choice, Proxy):
        QNetworkProxy.setApplicationProxy(QNetworkProxy(kinds.NoProxy))
    elif choice.kind == "http" or (choice.kind == "socks5" and not choice.user):
        kind = kinds.Socks5Proxy if choice.is_socks else kinds.HttpProxy
        proxy = QNetworkProxy(kind, choice.host, choice.port, choice.user, choice.password)
        QNetworkProxy.setApplicationProxy(proxy)
    else:
        raise ForumSpiderError(
            "The built-in browser works only through an HTTP proxy, or a SOCKS5 proxy that needs "
            "no password."
        )


def _key(cookie: Cookie) -> tuple[str, bool, str, str]:
    return cookie.domain, cookie.for_subdomains, cookie.path, cookie.name


def _from_qt(cookie: QNetworkCookie) -> Cookie:
    return Cookie(
        cookie.domain().lstrip(".").lower(),
        bytes(cookie.name().data()).decode("latin-1"),
        bytes(cookie.value().data()).decode("latin-1"),
        cookie.path() or "/",
        cookie.domain().startswith("."),
        cookie.isSecure(),
        cookie.isHttpOnly(),
        None if cookie.isSessionCookie() else cookie.expirationDate().toSecsSinceEpoch(),
    )


def _for_qt(cookie: Cookie) -> QNetworkCookie:
    made = QNetworkCookie(cookie.name.encode("latin-1"), cookie.value.encode("latin-1"))
    if cookie.for_subdomains:
        made.setDomain(f".{cookie.domain}")
    made.setPath(cookie.path)
    made.setSecure(cookie.is_secure)
    made.setHttpOnly(cookie.is_http_only)
    if cookie.expires is not None:
        made.setExpirationDate(QDateTime.fromSecsSinceEpoch(cookie.expires))
    return made
