"""What the three systems' schedulers have in common."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Protocol

from forumspider_gui.errors import ForumSpiderError

EVERY_MINUTES = 5  # a call that finds nothing due takes a fraction of a second
DESCRIPTION = "ForumSpider: check the crawls that are due"


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    folder: PurePath


class Scheduler(Protocol):
    def is_installed(self) -> bool: ...

    def install(self, command: Command) -> None: ...

    def remove(self) -> None: ...


def refused(scheduler: str, problem: str) -> ForumSpiderError:
    return ForumSpiderError(
        f"{scheduler} would not take ForumSpider's entry ({problem}). "
        "Schedules still run while the program is open."
    )
