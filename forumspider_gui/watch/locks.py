"""Locks in the data folder, which keep two ForumSpiders from doing one thing twice."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from forumspider_gui.errors import ForumSpiderError


def try_lock(folder: Path, name: str) -> BaseFileLock | None:
    """None if someone else holds it. Any thread may release it."""
    try:
        (folder / "locks").mkdir(exist_ok=True)
        lock = FileLock(folder / "locks" / name, thread_local=False)
        lock.acquire(timeout=0)
    except Timeout:
        return None
    except OSError as error:
        raise ForumSpiderError(
            f"ForumSpider cannot write to {folder}: check that folder and its disk."
        ) from error
    return lock
