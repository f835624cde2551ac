"""Start the browser engine if this computer can, and remember a start that killed the program."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from forumspider_gui.about import data_folder

if TYPE_CHECKING:
    from forumspider_gui.browser.view import PageView

SWITCH = "FORUMSPIDER_BROWSER"  # set to "off", the engine is never loaded

View = TypeVar("View")


def is_allowed() -> bool:
    return os.environ.get(SWITCH, "").lower() != "off"


def new_view() -> "PageView | None":
    def make() -> "PageView":
        from forumspider_gui.browser.view import PageView

        return PageView()

    return started(make)


def started(make: Callable[[], View]) -> View | None:
    """Chromium aborts the process on some failures, so a note stands until `note_survival`."""
    if not is_allowed() or _note().exists():
        return None
    with suppress(OSError):  # the form says so when the data folder cannot be written
        _note().parent.mkdir(parents=True, exist_ok=True)
        _note().touch()
    try:
        return make()
    except ImportError:  # one of the system's libraries is missing
        note_survival()
        return None


def note_survival() -> None:
    with suppress(OSError):
        _note().unlink()


def _note() -> Path:
    return data_folder() / "browser-starting"
