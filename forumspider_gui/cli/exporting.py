"""The work of `export`: settle the format, then write to a file or to standard output."""

from pathlib import Path

import click

from forumspider_gui.cli.status import status_line
from forumspider_gui.cli.streams import data_out, say
from forumspider_gui.crawl.wording import counted
from forumspider_gui.export import FORMATS, export, format_of, stream


def export_table(project: Path, table: str, format: str | None, output: Path | None) -> None:
    if output == Path("-"):
        output = None
    format = format or (format_of(output) if output else None)
    if format is None:
        raise click.UsageError(
            f"Say which format you want: add --format {'|'.join(FORMATS)},"
            f" or an --output such as {table}.xlsx."
        )
    if output:
        with status_line() as show:
            rows = export(
                project, table, format, output, progress=lambda rows: show(counted(rows, "row"))
            )
        say(f"Wrote {counted(rows, 'row')} to {output}.")
    elif format == "xlsx":
        raise click.UsageError(f"A workbook needs a file: add --output {table}.xlsx.")
    else:
        with data_out() as out:
            stream(project, table, format, out)
