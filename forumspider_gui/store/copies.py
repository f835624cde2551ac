"""Copy and move a crawl's file, whose latest pages may lie in a journal beside it."""

import glob
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.file import connect, explained
from forumspider_gui.store.project import sole_writer


def companions(path: Path) -> list[Path]:
    """What belongs to a crawl's file: its journal, and the backups from before migrations."""
    journal = (path.with_name(path.name + end) for end in ("-wal", "-shm"))
    backups = path.parent.glob(glob.escape(path.name) + ".v*.backup")
    return [*(file for file in journal if file.exists()), *backups]


def copy(source: Path, target: Path) -> None:
    """The crawl as it is at one moment. It may be running."""
    draft = target.with_name(target.name + ".part")
    try:
        draft.unlink(missing_ok=True)
        with (
            closing(connect(source)) as db,
            explained(target),
            closing(sqlite3.connect(draft)) as new,
        ):
            db.backup(new)
        draft.replace(target)
    except OSError as error:
        raise ForumSpiderError(
            f"{target.name} could not be written ({error.strerror}): check its folder and disk."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    """Within one disk. All of it moves, or nothing does."""
    if target.exists() and not target.samefile(source):  # the same, if only the case differs
        raise ForumSpiderError(
            f"There is a crawl called {target.stem} already: choose another name."
        )
    moved: list[tuple[Path, Path]] = []
    with sole_writer(source):
        try:
            for file in (source, *companions(source)):
                new = target.with_name(target.name + file.name.removeprefix(source.name))
                moved.append((file.rename(new), file))
        except OSError as error:
            for new, file in moved:
                new.rename(file)
            raise ForumSpiderError(
                f"{source.name} could not be renamed ({error.strerror}): close what has it open."
            ) from error
