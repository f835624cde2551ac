"""Slow work of which only the latest matters, as when a user leafs through pages."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from forumspider_gui.ui.kit.job import Job

Result = TypeVar("Result")


class Worker(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job | None = None
        self._stop = Event()
        self._done: Callable[[Any], None] | None = None
        self._next: Callable[[], None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def do(self, work: Callable[[Event], Result], done: Callable[[Result], None]) -> None:
        """`work` runs on a thread, and may give up once its event is set."""
        self.cancel()
        if self._job:
            self._next = partial(self.do, work, done)
            return
        self._stop, self._done = Event(), done
        self._job = Job(partial(work, self._stop), self)
        self._job.finished.connect(self._finish)
        self._job.start()

    def cancel(self) -> None:
        self._stop.set()
        self._done = self._next = None

    def end(self) -> None:
        self.cancel()
        if self._job:
            self._job.wait()

    def _finish(self) -> None:
        job, done, following = self._job, self._done, self._next
        assert job
        self._job = self._done = self._next = None
        job.deleteLater()
        if following:
            following()
        elif done and job.problem:
            self.failed.emit(job.problem)
        elif done:
            done(job.result)
