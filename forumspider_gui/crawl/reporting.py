"""Tell the front end how a run is going, a few times a second."""

import math
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from forumspider_gui.crawl.control import Progress
from forumspider_gui.crawl.fetching import Fetcher
from forumspider_gui.crawl.mode import Mode
from forumspider_gui.net.outcome import Outcome
from forumspider_gui.store.frontier import Link, Route
from forumspider_gui.store.project import Project

REPORT_SECONDS = 0.25
RATE_PAGES = 30  # the recent pages from which the time left is estimated


@dataclass(frozen=True)
class Standing:
    """What only the engine knows."""

    mode: Mode
    paused: bool
    fetched: int
    obeyed: int
    in_hand: Mapping[int, Link]
    down: Mapping[str, str]  # hosts left alone for now, each with the reason


class Reporter:
    def __init__(
        self,
        project: Project,
        downloader: Fetcher,
        report: Callable[[Progress], None] | None,
        max_pages: int | None,
    ) -> None:
        self._project, self._downloader = project, downloader
        self._report, self._max_pages = report, max_pages
        self._times: deque[float] = deque(maxlen=RATE_PAGES)
        self._reported = 0.0

    def note(self, link: Link, outcome: Outcome) -> None:
        if link.route is not Route.STYLE:
            self._times.append(time.monotonic())

    def forget_rate(self) -> None:
        self._times.clear()

    def tell(self, standing: Standing, *, force: bool) -> None:
        now = time.monotonic()
        if self._report is None or not (force or now - self._reported >= REPORT_SECONDS):
            return
        self._reported = now
        summary = self._project.summary()
        seconds_left = None
        if len(self._times) > 2:
            each = (self._times[-1] - self._times[0]) / (len(self._times) - 1)
            seconds_left = each * min(
                summary.queued, (self._max_pages or math.inf) - standing.fetched
            )
        notes = [f"{host.host} {host.note}" for host in self._downloader.hosts() if host.note]
        self._report(
            Progress(
                standing.paused,
                standing.fetched,
                summary.queued,
                standing.mode.account().held,
                seconds_left,
                tuple(link.url for link in standing.in_hand.values()),
                "; ".join(notes),
                standing.obeyed,
            )
        )
