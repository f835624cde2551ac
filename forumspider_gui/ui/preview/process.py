"""The window's end of the preview's child process. `crawl.preview.child` is the other end."""

import json
import logging
from collections.abc import Mapping

from PySide6.QtCore import QObject, QProcess, Signal

from forumspider_gui.crawl.preview.findings import Glimpse
from forumspider_gui.crawl.signin import sessions
from forumspider_gui.ui.engine import start_child

log = logging.getLogger(__name__)


class Previewer(QObject):
    found = Signal(object)  # a Glimpse
    ended = Signal()  # not after `cancel`

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process = QProcess(self)
        self.process.readyReadStandardOutput.connect(self._hear)
        self.process.readyReadStandardError.connect(self._log_complaints)
        self.process.errorOccurred.connect(self._notice_no_start)
        self.process.finished.connect(self._finish)

    @property
    def alive(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def start(self, question: Mapping[str, object]) -> None:
        self.cancel()
        start_child(self.process, ["preview"])
        if self.alive:
            self.process.write(
                json.dumps({**question, "sessions": sessions.in_memory()}).encode() + b"\n"
            )

    def cancel(self) -> None:
        """It writes no file, so it can simply be killed, which takes no time."""
        if self.alive:
            self.process.blockSignals(True)
            self.process.kill()
            self.process.waitForFinished()
            self.process.close()
            self.process.blockSignals(False)

    def _hear(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            try:
                fields = dict(json.loads(line))
            except (ValueError, TypeError):
                # Python's start-up runs before the child has the pipe to itself.
                log.warning("The preview printed %r", line)
                continue
            if "sessions" in fields:
                sessions.take_back(fields["sessions"])
            else:
                self.found.emit(Glimpse.from_json(fields))

    def _log_complaints(self) -> None:
        said = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        log.warning("The preview said: %s", said.rstrip())

    def _notice_no_start(self, error: QProcess.ProcessError) -> None:
        # Every other error is followed by `finished`.
        if error == QProcess.ProcessError.FailedToStart:
            log.warning("The preview did not start: %s", self.process.errorString())
            self.ended.emit()

    def _finish(self) -> None:
        self._hear()
        self.ended.emit()
