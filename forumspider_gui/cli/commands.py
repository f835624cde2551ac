"""The commands and their options. Each imports its work when it runs, so `--help` is quick."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from forumspider_gui.about import NAME, VERSION
from forumspider_gui.cli import exporting, proxying, signing_in, watching
from forumspider_gui.cli.display import can_open_window, has_display
from forumspider_gui.cli.options import (
    FILE,
    count,
    crawl_options,
    delay_option,
    project_argument,
    strategies,
)
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.store.facts import Sweep
from forumspider_gui.store.file import SUFFIX
from forumspider_gui.topic.aim import DEFAULT_BUDGET, Strategy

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
    """Paste an address, get its posts, its prices or the pages on your topic.

    Without a command the window opens, on PROJECT if you name one. A project is one crawl, kept in
    one .fspider file.
    """
    if context.invoked_subcommand is None:
        context.exit(context.invoke(window, project=None))


@click.command()
@project_argument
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
    "--from",
    "source",
    type=FILE,
    metavar="FILE",
    help="Take addresses from a text, CSV or Excel file, or from bookmarks.",
)
@click.option("--column", metavar="NAME", help="The column of FILE, if several hold addresses.")
@signing_in.cookies_option
@crawl_options
@proxying.proxy_option
def crawl(
    project: str,
    urls: tuple[str, ...],
    source: Path | None,
    column: str | None,
    max_pages: int | None,
    cookies: Path | None,
    **settings: Any,
) -> int:
    """Collect a forum's posts, a shop's prices, or the pages on a topic.

    Creates the file PROJECT, or continues it when run again. It remembers its addresses and its
    settings. Ctrl+C stops, and loses nothing.
    """
    # With an address after it, `my.crawl` is an odd name for a project; alone it is a site.
    is_alone = not (urls or source)
    if _is_address(project) or (is_alone and _is_address(project, _ADDRESS_WITHOUT_SCHEME)):
        raise _project_forgotten(project)
    if source:
        from forumspider_gui.cli.importing import addresses_from

        urls += addresses_from(source, column)
    elif column:
        raise click.UsageError("--column needs a file: name it with --from.")

    from forumspider_gui.cli.crawling import crawl_to_the_end
    from forumspider_gui.crawl.run import prepare

    path = Path(project)
    prepare(path, "\n".join(urls), **settings)
    signing_in.use_cookies(cookies, path)
    return crawl_to_the_end(path, max_pages=max_pages)


@forumspider.command()
@project_argument
@click.option("--due", is_flag=True, help="Visit only what the revisit policy says is due.")
@click.option("--full", is_flag=True, help="Open every item too, for edits, deletions and stock.")
@delay_option
@signing_in.cookies_option
@proxying.proxy_option
def recrawl(project: Path, due: bool, full: bool, cookies: Path | None, delay: float | None) -> int:
    """Read a crawl's lists again, and follow what is new or changed in them."""
    if due and full:
        raise click.UsageError("Choose --due or --full, not both.")

    from forumspider_gui.cli.crawling import crawl_to_the_end
    from forumspider_gui.crawl.run import prepare

    prepare(project, delay=delay)
    signing_in.use_cookies(cookies, project)
    return crawl_to_the_end(
        project, revisit=Sweep.DUE if due else Sweep.FULL if full else Sweep.LISTS
    )


@forumspider.command()
@click.argument("file", required=False)
@click.option("--url", metavar="URL", help="The address that FILE was saved from.")
@click.option(
    "--manifest",
    type=FILE,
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


@forumspider.command()
@project_argument
@click.option(
    "--strategies",
    metavar='"A, B"',
    callback=strategies,
    help=f"Which of {', '.join(Strategy)}. Without it, all.",
)
@click.option(
    "--max-pages",
    metavar="N",
    callback=count,
    help=f"The pages for each strategy. Without it, {DEFAULT_BUDGET}.",
)
@proxying.proxy_option
def compare(project: Path, strategies: list[Strategy], max_pages: int | None) -> int:
    """Try several strategies from a topic crawl's seeds.

    Prints one line of JSON a strategy. No page is fetched twice.
    """
    from forumspider_gui.cli.crawling import compare_strategies

    return compare_strategies(project, strategies or list(Strategy), max_pages or DEFAULT_BUDGET)


@forumspider.command("self-test")
@click.option("--screenshots", type=FILE, metavar="DIR", help="Save a picture of each main screen.")
@click.option("--language", type=click.Choice(["en", "zh_CN"]), help="Without it, the system's.")
@click.option("--dark", is_flag=True, help="Use the dark colours.")
def self_test(screenshots: Path | None, language: str | None, dark: bool) -> None:
    """Work the real window through the samples, to prove that this installation is whole.

    It uses a scratch folder and no network, and needs no display.
    """
    if not can_open_window():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from forumspider_gui.cli.streams import say
    from forumspider_gui.ui.selftest.run import self_test

    self_test(screenshots, language or "", "dark" if dark else "light", say)


@forumspider.command()
@project_argument
def report(project: Path) -> None:
    """Compare what the site states with what is held, and name each gap."""
    from forumspider_gui.cli.report import report

    report(project)


@forumspider.command(hidden=True)
@project_argument
@click.option("--revisit", type=Sweep)
@click.option("--max-pages", type=int)
@click.option("--compare", "strategies", callback=strategies)
@click.option("--sessions", "has_sessions", is_flag=True)
def engine(project: Path, **options: Any) -> int:
    """Crawl on behalf of the window, which starts this as its child process."""
    from forumspider_gui.crawl.child import serve

    return serve(project, **options)


@forumspider.command(hidden=True)
def preview() -> int:
    """Look at sites on behalf of the window's form, which starts this as its child process."""
    from forumspider_gui.crawl.preview.child import serve

    return serve()


@forumspider.command(hidden=True)
def renderer() -> int:
    """Build pages on behalf of a crawl, which starts this as its child process."""
    from forumspider_gui.browser.building.serving import serve

    return serve()


for _command in (*exporting.COMMANDS, proxying.proxy, signing_in.sign_in, *watching.COMMANDS):
    forumspider.add_command(_command)
