"""The options that commands share, and those of `crawl`, each checked with a plain message."""

import math
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

import click

from forumspider_gui.store.facts import (
    DEFAULT_ALL_FILES_MB,
    DEFAULT_DELAY,
    DEFAULT_FILE_MB,
    DEFAULT_WORKERS,
    Scripts,
    Sort,
)
from forumspider_gui.topic.aim import (
    DEFAULT_BUDGET,
    DEFAULT_PAGES_PER_HOST,
    Measure,
    Scope,
    Strategy,
)

Command = TypeVar("Command", bound=Callable[..., Any])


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


def count(_: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    if not (text.strip().isdecimal() and int(text) >= 1):
        raise click.UsageError(f"{option.opts[0]} needs a whole number from 1 up, not {text!r}.")
    return int(text)


# Whether a file is there and can be read is for the store to say, in its own words.
FILE = click.Path(path_type=Path, readable=False)
project_argument = click.argument("project", type=FILE)
delay_option = click.option(
    "--delay",
    metavar="SECONDS",
    callback=_seconds,
    help=f"The pause between two requests to one site. A new crawl has {DEFAULT_DELAY:g}.",
)


def _choice(name: str, choices: type[StrEnum], help: str) -> Callable[[Command], Command]:
    return click.option(
        name,
        type=click.Choice([choice.value for choice in choices], case_sensitive=False),
        callback=lambda _, __, text: text and choices(text),
        help=help,
    )


_CRAWL_OPTIONS = (
    _choice("--mode", Sort, "What to collect. With auto, a look at the site decides."),
    click.option(
        "--keywords",
        metavar='"A, B"',
        help="The subject of a topic crawl. On a forum or a shop, only what matches is kept.",
    ),
    click.option("--required", metavar='"A, B"', help="Words that a result must all have."),
    click.option("--excluded", metavar='"A, B"', help="Words that a result must not have."),
    click.option(
        "--max-pages",
        metavar="N",
        callback=count,
        help=f"End this run after N pages. A topic crawl otherwise ends after {DEFAULT_BUDGET}.",
    ),
    _choice("--strategy", Strategy, "Topics: how the next link is chosen."),
    _choice("--scope", Scope, "Topics: keep to the seeds' sites, or go anywhere."),
    click.option(
        "--pages-per-host",
        metavar="N",
        callback=count,
        help=f"Topics: the most pages from each other host, at first {DEFAULT_PAGES_PER_HOST}.",
    ),
    _choice("--measure", Measure, "Topics: how relevance is scored."),
    click.option("--threshold", type=float, help="Topics: the least score of a relevant page."),
    click.option(
        "--likely-titles/--every-thread",
        "likely_titles_only",
        default=None,
        help="Forums: open only the threads whose titles suit the keywords, or all of them.",
    ),
    click.option("--since", metavar="DATE", help="Forums: keep threads with a post since then."),
    click.option("--until", metavar="DATE", help="Forums: keep threads with a post up to then."),
    _choice("--scripts", Scripts, "When pages are built in a browser. Auto: if they come empty."),
    click.option(
        "--files/--no-files",
        default=None,
        help="Forums: fetch the posts' images and attachments too, after the text.",
    ),
    click.option(
        "--file-mb",
        metavar="N",
        callback=count,
        help=f"The largest file to keep, in megabytes. A new crawl has {DEFAULT_FILE_MB}.",
    ),
    click.option(
        "--all-files-mb",
        metavar="N",
        callback=count,
        help=f"The most to keep of all files together. A new crawl has {DEFAULT_ALL_FILES_MB}.",
    ),
    delay_option,
    click.option(
        "--workers",
        metavar="N",
        callback=count,
        help=f"How many pages to download at once. A new crawl has {DEFAULT_WORKERS}.",
    ),
    click.option(
        "--obey-robots/--ignore-robots",
        default=None,
        help="A new crawl obeys robots.txt. Ignore it only with the site owner's permission.",
    ),
)


def crawl_options(command: Command) -> Command:
    """But for `max_pages`, they are the arguments of `prepare`."""
    for option in reversed(_CRAWL_OPTIONS):
        command = option(command)
    return command


def strategies(_: click.Context, __: click.Parameter, text: str | None) -> list[Strategy]:
    names = (text or "").replace(",", " ").lower().split()
    if unknown := [name for name in names if name not in tuple(Strategy)]:
        choices = ", ".join(Strategy)
        raise click.UsageError(f"There is no strategy {unknown[0]!r}: choose from {choices}.")
    return list(map(Strategy, names))
