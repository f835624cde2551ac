"""Count an export's rows as they pass, tell a listener, and stop when asked."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import TypeVar

PROGRESS_SECONDS = 0.1  # often enough to look alive, seldom enough not to flood a window

Item = TypeVar("Item")


class ExportCancelled(Exception):
    """The caller asked to stop. No file was made, and an earlier one is as it was."""


class Tally:
    def __init__(
        self,
        progress: Callable[[int], None] | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        self._progress = progress or (lambda _: None)
        self._cancelled = cancelled or (lambda: False)
        self._due = monotonic()
        self.rows = 0

    def check(self) -> None:
        if self._cancelled():
            raise ExportCancelled

    def counting(self, rows: Iterable[Item]) -> Iterator[Item]:
        for row in rows:
            self.check()
            yield row
            self.rows += 1
            if monotonic() >= self._due:
                self._progress(self.rows)
                self._due = monotonic() + PROGRESS_SECONDS

    def finish(self) -> None:
        """The last moment at which cancelling still leaves nothing."""
        self._progress(self.rows)
        self.check()
