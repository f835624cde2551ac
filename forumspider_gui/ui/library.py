"""The user's crawl files: those in the data folder, and those opened from elsewhere."""

import glob
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.file import SUFFIX

NAME_LENGTH = 60  # 255 bytes is a file name's limit, and a Chinese character takes three
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]+')


class Library:
    def __init__(self, home: Path) -> None:
        self._home = home.resolve()
        self._folder = self._home / "crawls"
        self._register = self._home / "elsewhere.json"

    def paths(self) -> list[Path]:
        """The last changed first. A file on an unplugged disk is left out until it is back."""
        changed = {}
        for path in (*self._folder.glob(f"*{SUFFIX}"), *self._elsewhere()):
            with suppress(OSError):
                changed[path] = path.stat().st_mtime
        return sorted(changed, key=changed.__getitem__, reverse=True)

    def new_path(self, name: str) -> Path:
        with self._writing():
            self._folder.mkdir(parents=True, exist_ok=True)
        return free_path(self._folder, name, SUFFIX)

    def add(self, path: Path) -> None:
        if path in self.paths():
            return
        with self._writing():
            self._home.mkdir(parents=True, exist_ok=True)
            draft = self._register.with_suffix(".part")
            draft.write_text(json.dumps([*map(str, self._elsewhere()), str(path)]), "utf-8")
            draft.replace(self._register)

    def discard(self, path: Path) -> None:
        """Delete a closed crawl. If the system refuses, it is listed again at the next start."""
        with suppress(OSError):
            for file in _with_companions(path):
                file.unlink()

    def set_aside(self, path: Path) -> None:
        """Take a closed crawl off the list, and keep its file."""
        folder = self._home / "failed"
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            name = free_path(folder, path.stem, SUFFIX).name
            for file in _with_companions(path):
                file.rename(folder / (name + file.name.removeprefix(path.name)))

    def _elsewhere(self) -> list[Path]:
        try:
            return [Path(entry) for entry in json.loads(self._register.read_text("utf-8"))]
        except (OSError, ValueError, TypeError):
            return []  # only the list is lost: each file can be opened again

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = QCoreApplication.translate(
                "Library", "ForumSpider cannot write to {folder}: check that folder and its disk."
            )
            raise ForumSpiderError(message.format(folder=self._home)) from error


def _with_companions(path: Path) -> list[Path]:
    """A crawl's file, then the journal and the lock that lie beside it."""
    return [path, *path.parent.glob(glob.escape(path.name) + "-*")]


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """A path that no file has yet, under a name that every system allows."""
    stem = _FORBIDDEN.sub(" ", name)[:NAME_LENGTH].strip(" .")
    choices = (folder / (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in choices if not path.exists())
