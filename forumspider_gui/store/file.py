"""Open a crawl's SQLite file, migrate it, and say plainly what is wrong when that fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store import migrations

SUFFIX = ".fspider"
BUSY_SECONDS = 10  # a checkpoint or a reader's recovery holds the file for far less

_NOT_A_CRAWL = "{name} is not a ForumSpider crawl: choose a file that ForumSpider made."
# Faults of the surroundings. Any other SQLite error is our bug, and is left to be seen as one.
_FAULTS = {
    sqlite3.SQLITE_NOTADB: _NOT_A_CRAWL,
    sqlite3.SQLITE_CORRUPT: "{name} is damaged: restore it from a backup, or start a new crawl.",
    sqlite3.SQLITE_FULL: "The disk that holds {name} is full: free some space, then continue.",
    sqlite3.SQLITE_IOERR: "{name} could not be read or written: check its disk, then try again.",
    sqlite3.SQLITE_READONLY: "{name} cannot be changed: copy it to a folder you may write to.",
    sqlite3.SQLITE_CANTOPEN: "{name} cannot be opened: check that you may write to its folder.",
    sqlite3.SQLITE_BUSY: "{name} is in use by another program: close that, then try again.",
}


class StoreError(ForumSpiderError):
    """The disk or the file is at fault, so that no further page could be stored either."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors about the disk or the file into a sentence for the user."""
    try:
        yield
    except sqlite3.Error as error:
        message = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if message is None:
            raise
        raise StoreError(message.format(name=path.name)) from error


def check_place(path: Path, *, must_exist: bool) -> None:
    if path.is_dir():
        raise ForumSpiderError(f"{path} is a folder, not a crawl: name a {SUFFIX} file.")
    if must_exist and not path.exists():
        raise ForumSpiderError(f"There is no crawl at {path}: check the file's name.")
    if not path.parent.is_dir():
        raise ForumSpiderError(f"The folder {path.parent} does not exist: choose another one.")


def connect(path: Path, *, create: bool = False) -> sqlite3.Connection:
    """An autocommit connection to a crawl of this version. A stranger's file is untouched."""
    check_place(path, must_exist=not create)
    with explained(path):
        db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            _bring_up_to_date(db, path, create)
            db.execute("PRAGMA foreign_keys = ON")
            # In WAL mode this risks only the last pages at a power cut, never the file.
            db.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            db.close()
            raise
    db.row_factory = sqlite3.Row
    return db


def _bring_up_to_date(db: sqlite3.Connection, path: Path, create: bool) -> None:
    [(owner,)] = db.execute("PRAGMA application_id")
    [(version,)] = db.execute("PRAGMA user_version")
    if owner != migrations.APPLICATION_ID:
        [(tables,)] = db.execute("SELECT count(*) FROM sqlite_master")
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if not create or owner or version or tables or path.stat().st_size == 1:
            raise ForumSpiderError(_NOT_A_CRAWL.format(name=path.name))
        db.execute("PRAGMA journal_mode = WAL")
    steps = migrations.MIGRATIONS
    if version > len(steps):
        raise ForumSpiderError(
            f"{path.name} was made by a newer ForumSpider: update the program to open it."
        )
    if 0 < version < len(steps):
        with closing(sqlite3.connect(f"{path}.v{version}.backup")) as backup:
            db.backup(backup)
    for number, script in enumerate(steps[version:], start=version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number};"
            f" PRAGMA application_id = {migrations.APPLICATION_ID}; COMMIT;"
        )
