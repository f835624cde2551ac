"""The public functions for scripts and notebooks.

Every import of the package runs this module, so each function imports what it needs when called.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forumspider_gui.errors import ForumSpiderError

if TYPE_CHECKING:
    from forumspider_gui.store.facts import Ending


def run_crawl(
    project: str | PathLike[str],
    urls: str | Iterable[str] = (),
    *,
    keywords: str | Iterable[str] | None = None,
    max_pages: int | None = None,
    delay: float | None = None,
    workers: int | None = None,
) -> Ending:
    """Collect the forums, boards or threads at `urls` into `project`, or continue that crawl.

    A setting left out stays as the project has it. The result's `why` is "finished" or
    "page_limit", and its `message` says more. A crawl that fails raises `ForumSpiderError`.
    """
    from forumspider_gui.crawl.run import prepare, run

    if max_pages is not None and not max_pages >= 1:
        raise ForumSpiderError(f"max_pages is {max_pages}: give 1 or more, or leave it out.")
    path = _path(project)
    words = None if keywords is None else _joined(", ", keywords)
    prepare(path, _joined("\n", urls), keywords=words, delay=delay, workers=workers)
    return _unless_failed(run(path, max_pages=max_pages))


def run_recrawl(
    project: str | PathLike[str],
    *,
    due: bool = False,
    full: bool = False,
    delay: float | None = None,
) -> Ending:
    """Add what is new or changed, as the command does. The result is as for `run_crawl`."""
    from forumspider_gui.crawl.run import prepare, run
    from forumspider_gui.store.facts import Sweep

    if due and full:
        raise ForumSpiderError("Choose due or full, not both.")
    path = _path(project)
    prepare(path, delay=delay)
    return _unless_failed(
        run(path, revisit=Sweep.DUE if due else Sweep.FULL if full else Sweep.LISTS)
    )


def read_table(project: str | PathLike[str], table: str = "posts") -> Iterator[dict[str, Any]]:
    """The rows of "posts", "threads", "pages" or "links", one at a time, as JSON Lines has them."""
    from forumspider_gui.export import open_rows

    with open_rows(_path(project), table) as rows:
        yield from rows


def export_table(
    project: str | PathLike[str],
    table: str,
    output: str | PathLike[str],
    *,
    format: str | None = None,
) -> int:
    """Write a table to a file and return the number of rows. The name tells the format."""
    from forumspider_gui.export import export, format_of

    path = _path(output)
    format = format or format_of(path)
    if format is None:
        raise ForumSpiderError(f"{path.name} names no format: end it in .xlsx, .csv or .jsonl.")
    return export(_path(project), table, format, path)


def _path(name: str | PathLike[str]) -> Path:
    return Path(name).expanduser()  # a notebook has no shell to do it


def _joined(separator: str, text: str | Iterable[str]) -> str:
    return text if isinstance(text, str) else separator.join(text)


def _unless_failed(ending: Ending) -> Ending:
    from forumspider_gui.store.facts import Why

    if ending.why is Why.FAILED:
        raise ForumSpiderError(ending.message)
    return ending
