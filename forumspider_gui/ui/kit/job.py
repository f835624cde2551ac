"""Slow work on a thread of its own, so that the window stays alive."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QThread

from forumspider_gui.errors import ForumSpiderError


class Job(QThread):
    """After `finished`, either `result` is what the work returned or `problem` says why not."""

    def __init__(self, work: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self.result: object = None
        self.problem = ""

    def run(self) -> None:
        try:
            self.result = self._work()
        except ForumSpiderError as error:
            self.problem = str(error)
        except Exception as error:
            self.problem = self.tr("ForumSpider met a fault of its own and could not finish this.")
            sys.excepthook(type(error), error, error.__traceback__)
