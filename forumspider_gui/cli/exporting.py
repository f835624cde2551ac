"""The `export` command: settle the format, then write to a file, a folder or standard output."""

from pathlib import Path

import click

from forumspider_gui.cli.options import FILE, project_argument
from forumspider_gui.export.fields import TABLES
from forumspider_gui.export.formats import FOLDER_FORMATS, FORMATS, format_of
from forumspider_gui.language import LANGUAGES


@click.command()
@project_argument
@click.argument("table", metavar="TABLE", type=click.Choice(TABLES, case_sensitive=False))
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Needed unless the output's name tells it. txt and html take posts, and warc pages.",
)
@click.option(
    "--output",
    type=FILE,
    help="The file to write, gzipped if its name ends in .gz; for txt and html, a folder."
    " Without it, standard output.",
)
@click.option(
    "--pseudonymise",
    "--pseudonymize",
    is_flag=True,
    help="Put stable pseudonyms in place of members' names.",
)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES),
    help="Of the methods note, the text files and the offline site. Without it, the system's.",
)
def export(
    project: Path,
    table: str,
    format: str | None,
    output: Path | None,
    pseudonymise: bool,
    language: str | None,
) -> None:
    """Write a crawl out as tables, text files, an offline site or WARC.

    TABLE is posts, threads, products, changes, pages or links.
    """
    output = None if output == Path("-") else output
    format = format or (format_of(output) if output else None)
    if format is None:
        raise click.UsageError(
            f"Say which format you want: add --format {'|'.join(FORMATS)},"
            f" or an --output such as {table}.xlsx."
        )
    if output:
        _to_disk(project, table, format, output, pseudonymise, language)
    elif format == "xlsx":
        raise click.UsageError(f"A workbook needs a file: add --output {table}.xlsx.")
    else:
        from forumspider_gui.cli.streams import data_out
        from forumspider_gui.export import stream

        with data_out() as out:
            stream(project, table, format, out, pseudonymise=pseudonymise)


@click.command("export-for-window", hidden=True)
def export_for_window() -> int:
    """Export on behalf of the window, which starts this as its child process."""
    from forumspider_gui.export.child import serve

    return serve()


def _to_disk(
    project: Path, table: str, format: str, output: Path, pseudonymise: bool, language: str | None
) -> None:
    from forumspider_gui.cli.status import status_line
    from forumspider_gui.cli.streams import say
    from forumspider_gui.crawl.wording import counted
    from forumspider_gui.export import export

    noun = "post" if format in FOLDER_FORMATS else "record" if format == "warc" else "row"
    expected: list[int] = []
    with status_line() as show:
        rows = export(
            project,
            table,
            format,
            output,
            pseudonymise=pseudonymise,
            language=language,
            expect=expected.append,
            progress=lambda rows: show(f"{rows:,} of {counted(expected[0], noun)}"),
        )
    say(f"Wrote {counted(rows, noun)} to {output}.")
    if format == "html":
        say(f"To read it, open {output / 'index.html'} in a browser.")


COMMANDS = (export, export_for_window)
