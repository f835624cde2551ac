"""The window's end of the engine's child process. `crawl.child` is the other end."""

import json
import logging
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from forumspider_gui import about
from forumspider_gui.crawl.control import Order, Progress
from forumspider_gui.crawl.signin import sessions
from forumspider_gui.store.facts import Ending, Sweep, Why
from forumspider_gui.topic.aim import Strategy

# A fetch in hand may take a minute. Killing loses nothing: its address is still queued.
CLOSING_MILLISECONDS = 3000

log = logging.getLogger(__name__)


def start_child(process: QProcess, arguments: list[str]) -> None:
    """Run this program again, with these arguments."""
    if not getattr(sys, "frozen", False):
        arguments = ["-m", "forumspider_gui", *arguments]
        # `-m` imports from the working folder first: make that ours, not the user's.
        process.setWorkingDirectory(str(Path(about.__file__).parents[1]))
    process.start(sys.executable, arguments)


class Engine(QObject):
    progressed = Signal(Progress)
    ended = Signal(object)  # an Ending, or None if the process died without giving one

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._ending: Ending | None = None
        self.comparing = False  # of the last process started
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._hear)
        self.process.readyReadStandardError.connect(self._log_complaints)
        self.process.errorOccurred.connect(self._notice_no_start)
        self.process.finished.connect(self._finish)

    @property
    def alive(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def start(
        self,
        *,
        revisit: Sweep | None = None,
        max_pages: int | None = None,
        compare: Sequence[Strategy] = (),
    ) -> None:
        self._ending, self.comparing = None, bool(compare)
        arguments = ["engine", str(self._path), *(["--revisit", revisit] if revisit else [])]
        arguments += ["--compare", ",".join(compare)] if compare else []
        arguments += ["--max-pages", str(max_pages)] if max_pages else []
        unkept = sessions.in_memory()
        arguments += ["--sessions"] if unkept else []
        start_child(self.process, arguments)
        if unkept:
            self.order(json.dumps(unkept))

    def order(self, word: str) -> None:
        if self.alive:
            self.process.write(f"{word}\n".encode())

    def send(self, order: Order) -> None:
        self.order(json.dumps(asdict(order)))

    def dismiss(self) -> None:
        """Ask the process to end, without waiting."""
        if self.alive:
            self.process.closeWriteChannel()

    def wait(self) -> None:
        if self.alive and not self.process.waitForFinished(CLOSING_MILLISECONDS):
            self.process.kill()
            self.process.waitForFinished()

    def _hear(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            try:
                fields = json.loads(line)
                event = fields.pop("event")
            except (ValueError, KeyError, AttributeError):
                # Python's start-up runs before the child has the pipe to itself.
                log.warning("The engine printed %r", line)
                continue
            if event == "progress":
                self.progressed.emit(Progress.from_json(fields))
            elif event == "ending":
                self._ending = Ending(Why(fields["why"]), fields["message"])
            elif event == "sessions":
                sessions.take_back(fields["held"])
            elif event == "error":
                self._ending = Ending(Why.FAILED, fields["message"])

    def _log_complaints(self) -> None:
        said = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        log.warning("The engine of %s said: %s", self._path.name, said.rstrip())

    def _notice_no_start(self, error: QProcess.ProcessError) -> None:
        # Every other error is followed by `finished`.
        if error == QProcess.ProcessError.FailedToStart:
            log.warning("The engine did not start: %s", self.process.errorString())
            self.ended.emit(None)

    def _finish(self, status: int) -> None:
        self._hear()
        if self._ending is None:
            log.warning("The engine of %s died with status %s", self._path.name, status)
        self.ended.emit(self._ending)
