"""The commands and their options. Each imports its work when it runs, so `--help` is quick."""

import math
import os
import re
from difflib import get_close_matches
from pathlib import Path

import click

from forumspider_gui.about import NAME, VERSION
from forumspider_gui.cli.display import can_open_window, has_display
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.export import FORMATS, TABLES
from forumspider_gui.store.facts import DEFAULT_DELAY, DEFAULT_WORKERS, Sort, Sweep
from forumspider_gui.store.file import SUFFIX

_ADDRESS = re.compile(r"\s*(https?[:：]|www\.)", re.IGNORECASE)
_ADDRESS_WITHOUT_SCHEME = re.compile(r"\s*[\w-]+(\.[\w-]+)+(:\d+)?([/?].*)?\s*")


def _is_address(argument: str, pattern: re.Pattern[str] = _ADDRESS) -> bool:
    is_file = argument.lower().endswith(SUFFIX) or os.path.exists(argument)  # noqa: PTH110
    return not is_file and bool(pattern.match(argument))


def _project_forgotten(address: str) -> click.UsageError:
    return click.UsageError(
        "Name a file to keep the crawl in, before the address:"
        f' forumspider crawl my{SUFFIX} "{address.strip()}"'
    )


def _seconds(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise click.UsageError(f"--delay needs seconds, such as 0, 0.5 or 2, not {text!r}.")
    return seconds


def _count(_: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    if not (text.strip().isdecimal() and int(text) >= 1):
        raise click.UsageError(f"{option.opts[0]} needs a whole number from 1 up, not {text!r}.")
    return int(text)


# Whether a file is there and can be read is for the store to say, in its own words.
_FILE = click.Path(path_type=Path, readable=False)
_project = click.argument("project", type=_FILE)
_delay = click.option(
    "--delay",
    metavar="SECONDS",
    callback=_seconds,
    help=f"The pause between two requests to one site. A new crawl has {DEFAULT_DELAY:g}.",
)


class _CommandOrProject(click.Group):
    """The first word is a command, or else a crawl to open in the window."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word in self.commands:
            return super().resolve_command(ctx, args)
        if _is_address(word):
            raise _project_forgotten(word)
        if word.lower().endswith(SUFFIX) or (len(args) == 1 and os.path.isfile(word)):  # noqa: PTH113
            return "", window, args
        names = [name for name, command in self.commands.items() if not command.hidden]
        if close := get_close_matches(word.lower(), names, n=1):
            raise click.UsageError(f"There is no command {word!r}: did you mean {close[0]!r}?")
        raise click.UsageError(
            f"{word!r} is neither a command nor a {SUFFIX} file: see forumspider --help."
        )


@click.group(
    cls=_CommandOrProject,
    invoke_without_command=True,
    subcommand_metavar="[PROJECT | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, message=f"{NAME} %(version)s")
@click.pass_context
def forumspider(context: click.Context) -> None:
    """Paste a forum's address, get every post.

    Without a command the window opens, on PROJECT if you name one. A project is one crawl, kept in
    one .fspider file.
    """
    if context.invoked_subcommand is None:
        context.exit(context.invoke(window, project=None))


@click.command()
@_project
def window(project: Path | None) -> int:
    """Open a crawl in the window."""
    if not can_open_window():
        raise ForumSpiderError(
            "There is no display to open the window on:"
            " see forumspider --help for what works without one."
        )
    from forumspider_gui.ui.app import open_window

    return open_window(project)


@forumspider.command()
def demo() -> int:
    """Try the program on its own sample forum.

    The window opens on the sample. Without a display, the sample is crawled in a scratch folder
    and a summary is printed. No network is needed.
    """
    if has_display():
        from forumspider_gui.ui.app import open_window

        return open_window(demo=True)

    from forumspider_gui.cli.crawling import crawl_the_sample

    return crawl_the_sample()


@forumspider.command()
@click.argument("project")
@click.argument("urls", metavar="[URL]...", nargs=-1)
@click.option(
    "--mode",
    type=click.Choice([sort.value for sort in Sort]),
    default=Sort.AUTO.value,
    help="What to collect. With auto, a look at the site decides.",
)
@click.option("--keywords", metavar='"A, B"', help="Keep only the threads that match, whole.")
@click.option("--max-pages", metavar="N", callback=_count, help="End this run after N pages.")
@_delay
@click.option(
    "--workers",
    metavar="N",
    callback=_count,
    help=f"How many pages to download at once. A new crawl has {DEFAULT_WORKERS}.",
)
@click.option(
    "--obey-robots/--ignore-robots",
    default=None,
    help="A new crawl obeys robots.txt. Ignore it only with the permission of the site's owner.",
)
def crawl(
    project: str,
    urls: tuple[str, ...],
    mode: str,
    keywords: str | None,
    max_pages: int | None,
    delay: float | None,
    workers: int | None,
    obey_robots: bool | None,
) -> int:
    """Collect a forum, a board or a thread.

    Creates the file PROJECT, or continues it when run again. It remembers its addresses and its
    settings. Ctrl+C stops, and loses nothing.
    """
    # With an address after it, `my.crawl` is an odd name for a project; alone it is a site.
    if _is_address(project) or (not urls and _is_address(project, _ADDRESS_WITHOUT_SCHEME)):
        raise _project_forgotten(project)

    from forumspider_gui.cli.crawling import crawl_to_the_end
    from forumspider_gui.crawl.run import prepare

    path = Path(project)
    typed = "\n".join(urls)
    prepare(
        path,
        typed,
        keywords=keywords,
        delay=delay,
        workers=workers,
        obey_robots=obey_robots,
        mode=Sort(mode),
    )
    return crawl_to_the_end(path, max_pages=max_pages)


@forumspider.command()
@_project
@click.option("--due", is_flag=True, help="Visit only what the revisit policy says is due.")
@click.option("--full", is_flag=True, help="Open every item too, for edits, deletions and stock.")
@_delay
def recrawl(project: Path, due: bool, full: bool, delay: float | None) -> int:
    """Read a crawl's lists again, and follow what is new or changed in them."""
    if due and full:
        raise click.UsageError("Choose --due or --full, not both.")

    from forumspider_gui.cli.crawling import crawl_to_the_end
    from forumspider_gui.crawl.run import prepare

    prepare(project, delay=delay)
    return crawl_to_the_end(
        project, revisit=Sweep.DUE if due else Sweep.FULL if full else Sweep.LISTS
    )


@forumspider.command()
@_project
@click.argument("table", metavar="TABLE", type=click.Choice(TABLES, case_sensitive=False))
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Needed unless the output's name tells it.",
)
@click.option(
    "--output",
    type=_FILE,
    help="The file to write, gzipped if its name ends in .gz. Without it, standard output.",
)
def export(project: Path, table: str, format: str | None, output: Path | None) -> None:
    """Write a table as Excel, CSV or JSON Lines.

    TABLE is posts, threads, pages or links.
    """
    from forumspider_gui.cli.exporting import export_table

    export_table(project, table, format, output)


@forumspider.command()
@click.argument("file", required=False)
@click.option("--url", metavar="URL", help="The address that FILE was saved from.")
@click.option(
    "--manifest",
    type=_FILE,
    metavar="FILE",
    help='A list of pages, with one {"file": ..., "url": ...} a line.',
)
def inspect(file: str | None, url: str | None, manifest: Path | None) -> int:
    """Show what is found in saved pages.

    Prints one line of JSON a page, and uses no network.
    """
    from forumspider_gui.cli.inspecting import inspect_file, inspect_manifest

    if file and not manifest:
        inspect_file(file, url)
        return 0
    if manifest and not (file or url):
        return inspect_manifest(manifest)
    raise click.UsageError("Name one saved page, with its --url if you know it, or a --manifest.")


@forumspider.command(hidden=True)
@_project
@click.option("--revisit", type=Sweep)
@click.option("--max-pages", type=int)
def engine(project: Path, revisit: Sweep | None, max_pages: int | None) -> int:
    """Crawl on behalf of the window, which starts this as its child process."""
    from forumspider_gui.crawl.child import serve

    return serve(project, revisit=revisit, max_pages=max_pages)
