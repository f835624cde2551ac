"""Which formats there are, and which tables and options suit each."""

from pathlib import Path

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export.destination import is_gzipped
from forumspider_gui.export.fields import TABLES

TABLE_FORMATS = ("xlsx", "csv", "jsonl")
FOLDER_FORMATS = ("txt", "html")
FORMATS = (*TABLE_FORMATS, *FOLDER_FORMATS, "warc")

# By what was searched, the tables that a selection narrows.
SELECTED_TABLES = {
    "posts": ("posts", "threads", "pages"),
    "products": ("products", "pages"),
    "pages": ("pages",),
}


def format_of(output: Path) -> str | None:
    """The format that a file's name asks for: csv for `a.csv` and for `a.CSV.gz`."""
    ending = Path(output.stem if is_gzipped(output) else output.name).suffix.lower()[1:]
    return ending if ending in (*TABLE_FORMATS, "warc") else None


def check_format(table: str, format: str, output: Path | None) -> None:
    check_table(table)
    if format not in FORMATS:
        raise ForumSpiderError(f"There is no format {format!r}: choose from {', '.join(FORMATS)}.")
    if format in FOLDER_FORMATS and table not in ("posts", "threads"):
        raise ForumSpiderError(
            f"The format {format} shows a forum's threads, and does not suit the table {table}:"
            " export posts, or choose xlsx, csv or jsonl."
        )
    if format == "warc" and table != "pages":
        raise ForumSpiderError(
            f"A WARC file holds whole pages, and does not suit the table {table}:"
            " export pages, or choose xlsx, csv or jsonl."
        )
    if format in FOLDER_FORMATS and (output is None or is_gzipped(output) or format_of(output)):
        raise ForumSpiderError(f"The format {format} fills a folder: name one, such as my-forum.")
    if output is None and format == "xlsx":
        raise ForumSpiderError(f"An xlsx export needs a file: name one, such as {table}.xlsx.")
    if output and format_of(output) not in (None, format):
        raise ForumSpiderError(
            f"{output.name} would not open with {format} inside it: end the name in .{format}."
        )


def check_table(table: str) -> None:
    if table not in TABLES:
        raise ForumSpiderError(f"There is no table {table!r}: choose from {', '.join(TABLES)}.")
