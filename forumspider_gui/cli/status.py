"""Show how long work is going: a live line on a terminal, a plain one now and then in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from forumspider_gui.cli.streams import printable, say

LOG_SECONDS = 10.0  # a day's crawl leaves a log that can still be read


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Gives a function to call with the latest news, as often as there is any."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield _now_and_then()
        return

    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console = Console(stderr=True)
    if not console.is_interactive:
        yield _now_and_then()
        return
    with Live(console=console, transient=True, redirect_stdout=False) as live:
        console.show_cursor()  # rich hides it, and a second Ctrl+C would leave it hidden
        # A Text is shown as it is; in a plain string rich would look for markup.
        yield lambda news: live.update(Text(printable(news), no_wrap=True, overflow="ellipsis"))


def _now_and_then() -> Callable[[str], None]:
    last = monotonic()

    def show(news: str) -> None:
        nonlocal last
        if monotonic() - last >= LOG_SECONDS:
            last = monotonic()
            say(news)

    return show
