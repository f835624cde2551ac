"""Give a whole request a deadline.

requests times only each silence, so a server that drips a byte a second, in its headers or its
body, would hold a worker for ever. Here every read from the socket looks at the clock.
"""

import http.client
import io
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import Any

from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.connectionpool import HTTPConnectionPool, HTTPSConnectionPool

# A file that comes at least this fast is given the time that it needs.
SLOWEST_BYTES_A_SECOND = 8 * 1024

_current: ContextVar[tuple[float, Event, int]] = ContextVar("deadline")


@contextmanager
def deadline(seconds: float, cancelled: Event, earning_bytes: int = 0) -> Iterator[None]:
    """Replies that `DeadlineAdapter` opens in this block time out after `seconds`, or on cancel.

    The first `earning_bytes` put the deadline off as they arrive.
    """
    token = _current.set((time.monotonic() + seconds, cancelled, earning_bytes))
    try:
        yield
    finally:
        _current.reset(token)


class _Reader(io.RawIOBase):
    def __init__(self, stream: Any, sock: socket.socket) -> None:
        self._stream = stream
        self._socket = sock
        self._silence = sock.gettimeout() or float("inf")
        self._end, self._cancelled, self._earning = _current.get()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        left = self._end - time.monotonic()
        if left <= 0 or self._cancelled.is_set():
            raise TimeoutError("the deadline passed")
        self._socket.settimeout(min(left, self._silence))
        count = int(self._stream.readinto(buffer))
        earned = min(count, self._earning)
        self._earning -= earned
        self._end += earned / SLOWEST_BYTES_A_SECOND
        return count

    def close(self) -> None:
        self._stream.close()
        super().close()


class _Response(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *arguments: Any, **options: Any) -> None:
        super().__init__(sock, *arguments, **options)
        self.fp = io.BufferedReader(_Reader(self.fp.detach(), sock))


class _Connection(HTTPConnection):
    response_class = _Response


class _SecureConnection(HTTPSConnection):
    response_class = _Response


class _Pool(HTTPConnectionPool):
    ConnectionCls = _Connection


class _SecurePool(HTTPSConnectionPool):
    ConnectionCls = _SecureConnection


_POOLS = {"http": _Pool, "https": _SecurePool}


class DeadlineAdapter(HTTPAdapter):
    def init_poolmanager(self, *arguments: Any, **options: Any) -> None:
        super().init_poolmanager(*arguments, **options)
        self.poolmanager.pool_classes_by_scheme = _POOLS

    def proxy_manager_for(self, proxy: str, **options: Any) -> Any:
        pools = super().proxy_manager_for(proxy, **options)
        # A SOCKS proxy has pools of its own kind, and ours would go around it.
        if not proxy.lower().startswith("socks"):
            pools.pool_classes_by_scheme = _POOLS
        return pools
