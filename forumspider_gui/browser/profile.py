"""A browser profile that keeps nothing, runs no script and loads only what we hand it."""

import os
from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QBuffer, QObject, QUrl
from PySide6.QtWebEngineCore import (
    QWebEngineProfile,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
    QWebEngineUrlRequestJob,
    QWebEngineUrlScheme,
    QWebEngineUrlSchemeHandler,
)

SCHEME = "forumspider"

_FLAGS_VARIABLE = "QTWEBENGINE_CHROMIUM_FLAGS"
_QUIET_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-sync")


@cache
def prepare_engine() -> None:
    """Must come before the first profile of the process, when Chromium reads its settings."""
    flags = [os.environ.get(_FLAGS_VARIABLE, ""), *_QUIET_FLAGS]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium refuses to start its sandbox as root
    os.environ[_FLAGS_VARIABLE] = " ".join(flags).strip()
    scheme = QWebEngineUrlScheme(SCHEME.encode())
    scheme.setSyntax(QWebEngineUrlScheme.Syntax.Host)
    QWebEngineUrlScheme.registerScheme(scheme)


class SealedProfile(QWebEngineProfile):
    """A profile with no name is off the record."""

    def __init__(self, parent: QObject | None = None) -> None:
        prepare_engine()
        super().__init__(parent)
        self._shelf = _Shelf(self)
        self._gate = _Gate(self)
        self._served = 0
        self.installUrlSchemeHandler(SCHEME.encode(), self._shelf)
        self.setUrlRequestInterceptor(self._gate)
        self.setHttpCacheType(self.HttpCacheType.NoCache)
        allow = QWebEngineSettings.WebAttribute
        for attribute in (
            allow.JavascriptEnabled,
            allow.PluginsEnabled,
            allow.DnsPrefetchEnabled,
            allow.AutoLoadIconsForPage,
            allow.ErrorPageEnabled,
            allow.ShowScrollBars,
        ):
            self.settings().setAttribute(attribute, False)

    def serve(self, files: Mapping[str, tuple[str, bytes]], path: str) -> QUrl:
        """Offer these files in place of the last ones, and give the address of one of them."""
        self._shelf.files = files
        self._served += 1  # a new host, or Chromium would reuse the last page's sheets
        return QUrl(f"{SCHEME}://page{self._served}{path}")


class _Shelf(QWebEngineUrlSchemeHandler):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.files: Mapping[str, tuple[str, bytes]] = {}

    def requestStarted(self, job: QWebEngineUrlRequestJob) -> None:
        file = self.files.get(job.requestUrl().path())
        if file is None:
            job.fail(job.Error.UrlNotFound)
            return
        media_type, body = file
        buffer = QBuffer(job)  # it must live as long as the job
        buffer.setData(body)
        job.reply(media_type.encode(), buffer)


class _Gate(QWebEngineUrlRequestInterceptor):
    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        if info.requestUrl().scheme() not in (SCHEME, "data"):
            info.block(True)
