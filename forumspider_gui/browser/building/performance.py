"""Run one page to its end: let it settle, then scroll and press until no more of it comes."""

import json
import time
from collections.abc import Callable
from threading import Event
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWebEngineCore import QWebEngineScript

from forumspider_gui.browser.building.gate import Gate
from forumspider_gui.browser.building.stage import Tab
from forumspider_gui.crawl.scripts.pipe import Message

# All in seconds. Nothing says when a page is ready, so it is ready once it has been quiet so long.
QUIET, QUIET_ON_THE_WAY = 0.25, 0.05
RESTLESS = 2.5  # a page that changes all the time, without asking for anything, is a slide show
SAYS_IT_LOADS = 5.0
GLANCE = 0.025
LARGEST_HTML = 12_000_000  # characters; it leaves room under the limit of a page
WEIGH_EVERY = 10  # loads

_World = QWebEngineScript.ScriptWorldId


class Broken(Exception):
    """The page's process has ended, or the page is no longer there."""


class Performance:
    """The crawl keeps the time, and sets `enough` when it is up."""

    def __init__(
        self, tab: Tab, gate: Gate, enough: Event, tell: Callable[[Message], None]
    ) -> None:
        self._tab, self._gate, self._enough, self._tell = tab, gate, enough, tell

    def run(self, most_loads: int) -> Message:
        """The page's address and HTML, and the limit that has cut it short, if one has."""
        self._settle(QUIET, is_patient=True)
        self._tab.documents_left = 0
        url = self._call("location.href")
        self._call("rewind()")
        self._settle(QUIET_ON_THE_WAY)
        self._call("look()")
        self._tell({"event": "grew"})
        cut, has_strayed = self._draw_out(most_loads)
        html = self._call("before" if has_strayed else "write()")
        if not isinstance(html, str) or not isinstance(url, str):
            raise Broken
        return {"url": url, "html": html, "cut": cut}

    def _draw_out(self, most_loads: int) -> tuple[str, bool]:
        """The limit that was met, and whether a press has led off to another page."""
        loads = 0
        while not self._enough.is_set():
            requests = self._gate.requests
            move = self._call("move()")
            if move == "pressed":
                self._gate.forget_answers()
                self._tell({"event": "pressed"})
            self._settle(QUIET_ON_THE_WAY if move == "scrolled" else QUIET, move != "scrolled")
            seen = self._call("look()") or {}
            if seen.get("strayed"):
                return "", True
            if seen.get("rewound"):
                self._settle(QUIET_ON_THE_WAY)
                self._call("look()")
            if not seen.get("grew"):
                if move == "end" and not self._enough.is_set():
                    return "", False
                if move == "scrolled":
                    self._tell({"event": "moved"})
                continue
            self._tell({"event": "grew"})
            self._gate.forget_answers()
            if move == "pressed" or self._gate.requests > requests:
                loads += 1
                if loads > most_loads:
                    return "loads", False
                if loads % WEIGH_EVERY == 0 and (self._call("weigh()") or 0) > LARGEST_HTML:
                    return "size", False
        return "time", False

    def _settle(self, quiet: float, is_patient: bool = False) -> None:
        started = changed = time.monotonic()
        mark = None
        while not self._enough.is_set():
            _sleep(GLANCE)
            if not self._gate.silence:
                continue
            state, now = self._call("state()"), time.monotonic()
            has_timers = self._call("forumspiderTimers", _World.MainWorld)
            if state != mark or state is None or (has_timers and is_patient):
                changed = now
            mark = state
            silence = min(self._gate.silence, now - started)
            is_due = has_timers and silence < QUIET  # a handler that waits for scrolling to end
            if state is None or silence < quiet or is_due:
                continue
            is_still = now - changed >= quiet or silence > (RESTLESS if is_patient else QUIET)
            if is_still and not (
                is_patient and silence < SAYS_IT_LOADS and self._call("isLoading()")
            ):
                return

    def _call(self, code: str, world: _World = _World.ApplicationWorld) -> Any:
        """None if it fails, as it does between two documents."""
        answers: list[object] = []
        loop = QEventLoop()

        def done(answer: object) -> None:
            answers.append(answer)
            loop.quit()

        self._tab.runJavaScript(f"JSON.stringify({code})", world, done)
        while not answers:
            if self._tab.has_crashed:
                raise Broken
            _sleep(QUIET, loop)
        return json.loads(answers[0]) if answers[0] and isinstance(answers[0], str) else None


def _sleep(seconds: float, loop: QEventLoop | None = None) -> None:
    loop, timer = loop or QEventLoop(), QTimer(singleShot=True)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()
    timer.stop()
