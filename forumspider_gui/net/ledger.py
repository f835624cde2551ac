"""Share each host's pace among all the crawls of this user, whichever process they run in.

One small file of fixed size says when each host was last asked. Nothing is booked ahead, and the
lock is the system's, so a crash leaves nothing behind. Any content is safe: it can cost one delay.
"""

import logging
import os
import struct
import time
from dataclasses import astuple, dataclass, replace
from hashlib import blake2b
from pathlib import Path
from typing import BinaryIO

BUCKETS, SLOTS = 1024, 4  # 150 KB at most, and room for far more hosts than are busy at once
# A crawl that has just had its turn holds back this long, so that one which is waiting goes first.
COURTESY_SECONDS = 0.05
# The lock is held for microseconds. Longer means a frozen process, which must not freeze us.
LOCK_SECONDS = 0.05

_SLOT = struct.Struct("<8s8sdd?")

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


@dataclass(frozen=True)
class _Turn:
    host: bytes
    owner: bytes
    started: float  # by the wall clock, the only one that processes share
    delay: float
    is_awaited: bool


class Ledger:
    """For one thread at a time. Where the file cannot be used, each crawl keeps its own pace."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "pace"
        self._owner = os.urandom(8)

    def claim(self, host: str, delay: float) -> float:
        """Take the host's next turn and return 0, or else the seconds until it is worth asking."""
        from filelock import FileLock  # slow to load, and not needed without a delay

        key = blake2b(host.encode(), digest_size=8).digest()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with (
                FileLock(f"{self._path}.lock").acquire(LOCK_SECONDS, poll_interval=0.001),
                open(self._path, "r+b", buffering=0, opener=_creating) as file,
            ):
                return self._claim(file, key, delay)
        except (OSError, NotImplementedError) as error:  # filelock's Timeout is an OSError
            _log.info("The pace is not shared with other crawls: %s", error)
            return 0.0

    def _claim(self, file: BinaryIO, key: bytes, delay: float) -> float:
        size, now = SLOTS * _SLOT.size, time.time()
        offset = int.from_bytes(key) % BUCKETS * size
        file.seek(offset)
        turns = [_Turn(*slot) for slot in _SLOT.iter_unpack(file.read(size).ljust(size, b"\0"))]
        last = min(turns, key=lambda turn: (turn.host != key, turn.started))
        wait = self._wait(last, delay, now) if last.host == key else 0.0
        if wait:
            turn = replace(last, is_awaited=last.is_awaited or last.owner != self._owner)
        else:
            turn = _Turn(key, self._owner, now, delay, is_awaited=False)
        file.seek(offset + turns.index(last) * _SLOT.size)
        file.write(_SLOT.pack(*astuple(turn)))
        return wait

    def _wait(self, last: _Turn, delay: float, now: float) -> float:
        is_ours = last.owner == self._owner
        if not last.started <= now or (is_ours and not last.is_awaited):
            return 0.0  # the clock was put back; or we are alone, and `Pace` has done the waiting
        # The shorter of the two, or a slow crawl would never find a gap beside a quick one.
        gap = min(delay, last.delay) + (COURTESY_SECONDS if is_ours else 0.0)
        return max(0.0, last.started + gap - now)


def _creating(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT, 0o600)
