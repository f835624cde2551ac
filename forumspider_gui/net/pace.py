"""When a host may next be asked for something."""

import math

# Even a site that keeps saying "busy" is tried this often, unless it names a longer wait.
SLOWEST_SECONDS = 30.0
# Slowing doubles the gap and each good answer takes off less than that, so the pace settles
# near what the site can bear instead of swinging.
RECOVERY = 0.75
# A gap this small is no longer worth giving up parallel requests for.
NEGLIGIBLE_SECONDS = 0.05
# Crawls take turns, so the note would flicker if it did not outlast a few of them.
SHARING_DELAYS = 3


class Pace:
    """All times are readings of the monotonic clock, which the caller passes in."""

    def __init__(self, chosen: float, backoff: float) -> None:
        self.crawl_delay = 0.0
        self.held_until = -math.inf
        self.taken_until = -math.inf  # by another crawl
        self._chosen = chosen
        self._backoff = backoff
        self._slowed = 0.0
        self._last_start = -math.inf
        self._last_slowing = -math.inf

    @property
    def delay(self) -> float:
        return max(self._chosen, self.crawl_delay, self._slowed)

    @property
    def next_start(self) -> float:
        return max(self._last_start + self.delay, self.held_until, self.taken_until)

    def start(self, now: float) -> None:
        self._last_start = now

    def slow_down(self, started: float, now: float, retry_after: float) -> None:
        """The request that began at `started` was answered with 429 or 503."""
        # Requests that were in flight together are one complaint, not several.
        if started > self._last_slowing:
            self._slowed = min(max(2 * self.delay, self._backoff), SLOWEST_SECONDS)
            self._last_slowing = now
        self.held_until = max(self.held_until, now + max(retry_after, self._slowed))

    def recover(self) -> None:
        eased = self._slowed * RECOVERY
        self._slowed = eased if eased > NEGLIGIBLE_SECONDS else 0.0

    def note(self, host: str, now: float) -> str:
        if now < self.held_until:
            return f"The site {host} asked us to wait."
        if self._slowed > max(self._chosen, self.crawl_delay):
            return f"The site {host} was busy, so it is asked less often."
        if self.crawl_delay > self._chosen:
            return f"The robots.txt of {host} sets the pace."
        if now < self.taken_until + SHARING_DELAYS * self.delay:
            return f"Another crawl is reading {host} too, so the two take turns."
        return ""
