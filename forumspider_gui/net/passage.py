"""What one request's connection must know, and requests has no way to hand down to it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import Event

from forumspider_gui.net.guard import Guard
from forumspider_gui.net.proxy import Proxy

# A file that comes at least this fast is given the time that it needs.
SLOWEST_BYTES_A_SECOND = 8 * 1024


@dataclass
class Passage:
    url: str
    page: str | None  # that led to it
    guard: Guard
    proxy: Proxy | None
    cancelled: Event
    deadline: float  # by the monotonic clock
    earning_bytes: int = 0  # so many put the deadline off as they arrive
    is_overlong: bool = False  # more came than the reply had announced

    def seconds_left(self) -> float:
        left = self.deadline - time.monotonic()
        if left <= 0 or self.cancelled.is_set():
            raise TimeoutError("deadline")
        return left

    def earn(self, count: int) -> None:
        earned = min(count, self.earning_bytes)
        self.earning_bytes -= earned
        self.deadline += earned / SLOWEST_BYTES_A_SECOND


_current: ContextVar[Passage] = ContextVar("passage")


def current() -> Passage:
    return _current.get()


@contextmanager
def under(passage: Passage) -> Iterator[None]:
    token = _current.set(passage)
    try:
        yield
    finally:
        _current.reset(token)
