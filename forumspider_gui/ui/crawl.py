"""One crawl as the window knows it: its file, its engine and its state."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from forumspider_gui.crawl.control import Progress
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Ending, Sweep, Why
from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.ui.engine import Engine

REFRESH_MILLISECONDS = 300
# Counting a large file is slow, so refreshes are spaced to take a tenth of the window's time.
REST_PER_REFRESH = 10


class State(Enum):
    RUNNING = auto()
    PAUSED = auto()
    STOPPING = auto()
    STOPPED = auto()
    INTERRUPTED = auto()
    FINISHED = auto()
    FAILED = auto()


_AFTER = {Why.FINISHED: State.FINISHED, Why.FAILED: State.FAILED}


class Crawl(QObject):
    changed = Signal()
    ended = Signal(object)  # this crawl

    def __init__(self, path: Path, parent: QObject) -> None:
        """A file that cannot be read gives a crawl with no `reader`, whose `message` says why."""
        super().__init__(parent)
        self.path = path
        self.name = path.stem
        self.reader: Reader | None = None
        self.summary: Summary | None = None
        self.progress: Progress | None = None
        self.state, self.message = State.FAILED, ""
        # A check that never got going must not be continued as a plain run, which would find
        # nothing waiting and report no news.
        self._owes_check = False
        self.engine = Engine(path, self)
        self.engine.progressed.connect(self._note_progress)
        self.engine.ended.connect(self._note_ending)
        self._timer = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self._refresh)
        self._read()
        if self.summary:
            self._settle(self.summary.ending, self.tr("This crawl did not reach its end."))

    def state_name(self) -> str:
        return {
            State.RUNNING: self.tr("Collecting"),
            State.PAUSED: self.tr("Paused"),
            State.STOPPING: self.tr("Stopping"),
            State.STOPPED: self.tr("Stopped"),
            State.INTERRUPTED: self.tr("Interrupted"),
            State.FINISHED: self.tr("Finished"),
            State.FAILED: self.tr("Failed"),
        }[self.state]

    def go(self) -> None:
        """Start, continue, or on a finished crawl check for new posts."""
        self._owes_check = self._owes_check or self.state is State.FINISHED
        self.state, self.message = State.RUNNING, ""
        if self.engine.alive:
            self.engine.order("resume")
        else:
            self.engine.start(revisit=Sweep.LISTS if self._owes_check else None)
        self.changed.emit()

    def pause(self) -> None:
        self._order("pause", State.PAUSED)

    def stop(self) -> None:
        self._order("stop", State.STOPPING)

    def holds_nothing(self) -> bool:
        """False in any doubt, since the answer decides whether a file is deleted."""
        with self.reading():
            if self.reader and (held := self.summary):
                return not (held.boards or held.threads_read or self.reader.page_count())
        return False

    @contextmanager
    def reading(self) -> Iterator[None]:
        """A disk that fails under a view becomes the crawl's message, not a fault."""
        try:
            yield
        except ForumSpiderError as error:
            self.complain(str(error))

    def complain(self, message: str) -> None:
        if message != self.message:
            self.message = message
            if not self.engine.alive:
                self.state = State.FAILED
            self._timer.start()

    def close(self) -> None:
        self.engine.blockSignals(True)
        self._timer.stop()
        self.engine.dismiss()
        self.engine.wait()
        if self.reader:
            self.reader.close()
        self.reader = None

    def _order(self, word: str, state: State) -> None:
        if self.engine.alive:
            self.engine.order(word)
            self.state = state
            self.changed.emit()

    def _note_progress(self, progress: Progress) -> None:
        self._owes_check = False
        if progress != self.progress and not self._timer.isActive():
            self._timer.start()
        self.progress = progress

    def _note_ending(self, ending: Ending | None) -> None:
        self._timer.stop()
        self.progress = None
        self._settle(ending, self.tr("The crawler quit unexpectedly."))
        self._refresh()
        self.ended.emit(self)

    def _settle(self, ending: Ending | None, otherwise: str) -> None:
        if ending:
            self.state, self.message = _AFTER.get(ending.why, State.STOPPED), ending.message
        else:
            advice = self.tr("{cause} What it collected is safe: press Continue to go on.")
            self.state, self.message = State.INTERRUPTED, advice.format(cause=otherwise)

    def _refresh(self) -> None:
        began = time.monotonic()
        self._read()
        self.changed.emit()
        rest = round((time.monotonic() - began) * 1000 * REST_PER_REFRESH)
        self._timer.setInterval(max(REFRESH_MILLISECONDS, min(rest, 3000)))

    def _read(self) -> None:
        with self.reading():
            self.reader = self.reader or Reader(self.path)
            self.summary = self.reader.summary()
