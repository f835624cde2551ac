"""One export: read a table from a crawl, and hand its rows to the writer of a format."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import IO

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export.destination import is_gzipped, whole_file
from forumspider_gui.export.fields import FIELDS, TABLES
from forumspider_gui.export.text import write_csv, write_jsonl
from forumspider_gui.store.tables import Row, snapshot

_TEXT_WRITERS = {"csv": write_csv, "jsonl": write_jsonl}
FORMATS = ("xlsx", *_TEXT_WRITERS)
PROGRESS_SECONDS = 0.1  # often enough to look alive, seldom enough not to flood a window


class ExportCancelled(Exception):
    """The caller asked to stop. No file was made, and an earlier one is as it was."""


def export(
    project: Path,
    table: str,
    format: str,
    output: Path,
    *,
    progress: Callable[[int], None] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> int:
    """Write a table to a file, and return the number of rows. `progress` hears the rows so far."""
    _check_choice("format", format, FORMATS)
    if format_of(output) not in (None, format):
        raise ForumSpiderError(
            f"{output.name} would not open with {format} inside it: end the name in .{format}."
        )
    tally = _Tally(progress, cancelled)
    with open_rows(project, table) as rows, whole_file(output, project=project) as out:
        if format == "xlsx":
            from forumspider_gui.export.workbook import write_workbook  # XlsxWriter loads slowly

            counted = tally.counting(rows)
            write_workbook(
                out, table, FIELDS[table], counted, folder=output.parent, check=tally.check
            )
        else:
            if format == "csv":
                out.write(BOM_UTF8)  # without it Excel reads the file in the system's encoding
            _TEXT_WRITERS[format](out, FIELDS[table], tally.counting(rows))
        tally.check()
    return tally.rows


def stream(project: Path, table: str, format: str, out: IO[bytes]) -> int:
    """Write a table to an open stream, such as standard output, and return the number of rows."""
    _check_choice("format", format, FORMATS)
    if format not in _TEXT_WRITERS:
        raise ForumSpiderError(f"An {format} export needs a file: name one, such as {table}.xlsx.")
    tally = _Tally(None, None)
    with open_rows(project, table) as rows:
        _TEXT_WRITERS[format](out, FIELDS[table], tally.counting(rows))
    out.flush()
    return tally.rows


@contextmanager
def open_rows(project: Path, table: str) -> Iterator[Iterator[Row]]:
    """A table's rows, as JSON Lines has them."""
    _check_choice("table", table, TABLES)
    with snapshot(project) as crawl:
        if table == "pages":
            from forumspider_gui.crawl.inspection import page_text  # loads the whole analyser

            yield crawl.pages(page_text)
        else:
            yield getattr(crawl, table)()


def format_of(output: Path) -> str | None:
    """The format that a file's name asks for: csv for `a.csv` and for `a.CSV.gz`."""
    ending = Path(output.stem if is_gzipped(output) else output.name).suffix.lower()[1:]
    return ending if ending in FORMATS else None


def _check_choice(what: str, chosen: str, choices: tuple[str, ...]) -> None:
    if chosen not in choices:
        raise ForumSpiderError(f"There is no {what} {chosen!r}: choose from {', '.join(choices)}.")


class _Tally:
    def __init__(
        self, progress: Callable[[int], None] | None, cancelled: Callable[[], bool] | None
    ) -> None:
        self._progress = progress or (lambda _: None)
        self._cancelled = cancelled or (lambda: False)
        self.rows = 0

    def check(self) -> None:
        if self._cancelled():
            raise ExportCancelled

    def counting(self, rows: Iterable[Row]) -> Iterator[Row]:
        due = monotonic()
        for row in rows:
            self.check()
            yield row
            self.rows += 1
            if monotonic() >= due:
                self._progress(self.rows)
                due = monotonic() + PROGRESS_SECONDS
        self._progress(self.rows)
