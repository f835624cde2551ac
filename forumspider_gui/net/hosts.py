"""One host's queue of requests."""

import math
from dataclasses import dataclass, field

from forumspider_gui.net.outcome import Job, Want
from forumspider_gui.net.pace import Pace


@dataclass(eq=False)
class Fetch:
    """A job on its way through redirects and retries. One without a job is for robots.txt."""

    job: Job | None
    url: str
    seconds_left: float
    page: str | None = None  # that led to `url`, by a link or a redirect
    redirects: tuple[str, ...] = ()
    retries: int = 0
    not_before: float = -math.inf
    is_probe: bool = False  # it asks only whether the site can be reached
    holds: int = 0  # how often it has waited to learn whether the connection is lost
    was_online: bool = False  # another site answered after its last failure

    @property
    def first_url(self) -> str:
        return self.redirects[0] if self.redirects else self.url

    @property
    def asked(self) -> Job:
        return self.job or Job(0, self.first_url, want=Want.ROBOTS)


@dataclass(eq=False)
class Host:
    name: str
    pace: Pace
    parallel: int
    queue: list[Fetch] = field(default_factory=list)
    in_flight: int = 0
    uncollected: int = 0  # jobs submitted for this host, wherever they have been redirected
    sitemaps: tuple[str, ...] = ()

    @property
    def capacity(self) -> int:
        return 1 if self.pace.delay else self.parallel

    @property
    def ready_at(self) -> float:
        """When its next request can start: never, if it has none or is at its capacity."""
        if not self.queue or self.in_flight >= self.capacity:
            return math.inf
        return max(self.pace.next_start, min(fetch.not_before for fetch in self.queue))

    def start(self, now: float) -> Fetch:
        fetch = next(fetch for fetch in self.queue if fetch.not_before <= now)
        self.queue.remove(fetch)
        self.in_flight += 1
        self.pace.start(now)
        return fetch
