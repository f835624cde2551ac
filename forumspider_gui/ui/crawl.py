"""One crawl as the window knows it: its file, its engine and its state."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from forumspider_gui.crawl.control import Order, Progress
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Ending, Sweep, Why
from forumspider_gui.store.reader import Reader, Summary
from forumspider_gui.ui.engine import Engine
from forumspider_gui.ui.orders import Orders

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
        self._owed_check: Sweep | None = None
        self._next_start: Callable[[], None] | None = None  # it waits for the orders in hand
        self.engine = Engine(path, self)
        self.orders = Orders(path, self.engine, self)
        self.orders.carried_out.connect(self._note_orders)
        self.engine.progressed.connect(self._note_progress)
        self.engine.ended.connect(self._note_ending)
        self._timer = QTimer(self, singleShot=True, interval=REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self._refresh)
        self._read()
        if self.summary:
            self._settle(self.summary.ending, self.tr("This crawl did not reach its end."))

    @property
    def running(self) -> bool:
        """Paused counts too, and so does a start that is waiting its turn."""
        return self.engine.alive or self._next_start is not None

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
        """Start or continue."""
        self.state, self.message = State.RUNNING, ""
        if self.engine.alive:
            self.engine.order("resume")
        else:
            self._next_start = partial(self.engine.start, revisit=self._owed_check)
            self._start_if_free()
        self.changed.emit()

    def check(self, sweep: Sweep = Sweep.LISTS) -> None:
        """Start a recrawl, unless the crawl is running already."""
        if not self.running:
            self._owed_check = sweep
            self.go()

    def obey(self, order: Order) -> None:
        """`changed` follows, once the file shows the result."""
        self.orders.give(order)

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
        self.orders.finish()
        if self.reader:
            self.reader.close()
        self.reader = None

    def _order(self, word: str, state: State) -> None:
        if self.engine.alive:
            self.engine.order(word)
            self.state = state
            self.changed.emit()
        elif self._next_start:
            self._next_start, self.state = None, State.STOPPED
            self.changed.emit()

    def _start_if_free(self) -> None:
        if self._next_start and not self.orders.pending:
            start, self._next_start = self._next_start, None
            start()

    def _note_orders(self, problem: str) -> None:
        self.message = problem or self.message
        self._start_if_free()
        self._refresh()

    def _note_progress(self, progress: Progress) -> None:
        self._owed_check = None
        self.orders.note_obeyed(progress.obeyed)
        if progress != self.progress and not self._timer.isActive():
            self._timer.start()
        self.progress = progress

    def _note_ending(self, ending: Ending | None) -> None:
        self._timer.stop()
        self.progress = None
        self.orders.take_back()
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
