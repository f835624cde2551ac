"""How a front end steers a running crawl, and what it hears from it."""

import threading
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, Self


@dataclass(frozen=True)
class Order:
    """A user's correction, such as "more like this". Obeying one twice does no harm."""

    name: str
    subject: int = 0  # the id of a link or a record
    value: str = ""


class Control:
    """Safe to use from any thread, and from a signal handler."""

    def __init__(self) -> None:
        self._paused = threading.Event()
        self._stopped = threading.Event()
        self.orders: SimpleQueue[Order] = SimpleQueue()

    def pause(self) -> None:
        self._paused.set()

    def resume(self) -> None:
        self._paused.clear()

    def stop(self) -> None:
        self._stopped.set()

    @property
    def paused(self) -> bool:
        return self._paused.is_set()

    @property
    def stopped(self) -> bool:
        return self._stopped.is_set()


@dataclass(frozen=True)
class WorkerLine:
    url: str  # empty while it is idle
    seconds: int  # spent on that address so far


@dataclass(frozen=True)
class HostLine:
    host: str
    delay: float  # seconds between requests, as things stand
    wait: int  # seconds until the next may start
    is_busy: bool  # an address of its is in hand, or was a moment ago
    is_paused: bool
    note: str  # a sentence on why it is paused, or its pace is not the chosen one; usually empty


@dataclass(frozen=True)
class Progress:
    """Sent a few times a second. All that it counts is already in the file."""

    paused: bool
    fetched: int  # pages in this run
    queued: int
    held: str  # such as "12 posts in 3 threads"
    seconds_left: float | None  # for what is queued now, at the recent rate
    fetching: tuple[str, ...]  # the addresses in hand
    note: str  # such as "example.org asked us to wait."; usually empty
    obeyed: int = 0  # orders, in this run
    workers: tuple[WorkerLine, ...] = ()
    hosts: tuple[HostLine, ...] = ()  # those with something to tell first, and not all of many
    latest: tuple[str, ...] = ()  # the addresses last answered, newest first

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """Undo `asdict` and the trip through the engine's pipe."""
        lists: dict[str, Any] = {
            "fetching": tuple(fields["fetching"]),
            "latest": tuple(fields["latest"]),
            "workers": tuple(WorkerLine(**each) for each in fields["workers"]),
            "hosts": tuple(HostLine(**each) for each in fields["hosts"]),
        }
        return cls(**fields | lists)
