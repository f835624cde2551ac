"""Fills the sample forum's templates, with the frame that every page shares."""

import re
import zlib
from collections import Counter
from datetime import UTC, datetime
from functools import cache, partial

from jinja2 import Environment
from markupsafe import Markup, escape

from forumspider_gui.demo.files import templates
from forumspider_gui.demo.forum.activity import boards_on, threads_on
from forumspider_gui.demo.forum.content import Board, members, read_data

HOT_THREADS = 6
# Spelled out because `%b` follows the computer's language.
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def render(
    day: int, template: str, title: str, board: Board | None = None, **values: object
) -> bytes:
    """A page in the language of its board, or in Chinese if it belongs to none."""
    language = board.language if board else "zh"
    say = _labels()[language]
    trail = [step for step in boards_on(day) if board and step.id in (board.parent, board.id)]
    threads = threads_on(day)
    page = _templates().get_template(template)
    return page.render(
        title=title,
        board=board,
        trail=trail,
        boards=boards_on(day),
        members=list(members().values()),
        hot_threads=sorted(threads, key=lambda thread: -len(thread.posts))[:HOT_THREADS],
        post_counts=Counter(post.author for thread in threads for post in thread.posts),
        language=language,
        say=say,
        date=partial(_absolute, say),
        ago=partial(_relative, say),
        # It differs between pages, as it does for a visitor who keeps no cookies.
        sid=f"{zlib.crc32(title.encode()):08x}" * 4,
        **values,
    ).encode()


def pager_numbers(page: int, pages: int) -> list[int | None]:
    """The first page, the last, and this one with its neighbours. None stands for a gap."""
    numbers: list[int | None] = []
    for number in range(1, pages + 1):
        if number in (1, pages) or abs(number - page) <= 1:
            numbers.append(number)
        elif numbers[-1] is not None:
            numbers.append(None)
    return numbers


@cache
def _labels() -> dict[str, dict[str, str]]:
    return read_data("labels.toml")


@cache
def _templates() -> Environment:
    environment = templates("forum")
    environment.filters["markup"] = _markup
    return environment


def _markup(source: str) -> Markup:
    # Splitting on a group leaves prose at the even places and code at the odd ones.
    pieces = re.split(r"\n?\[code](.*?)\[/code]\n?", str(escape(source)), flags=re.DOTALL)
    return Markup(
        "".join(
            f"<pre><code>{piece}</code></pre>" if place % 2 else _prose(piece)
            for place, piece in enumerate(pieces)
        )
    )


def _prose(escaped: str) -> str:
    image = r'<img class="emoticon" src="/forum/static/\1.svg" alt=":\1:" width="18" height="18">'
    return re.sub(r":(smile|grin|blush):", image, escaped).replace("\n", "<br>")


def _absolute(say: dict[str, str], moment: datetime) -> str:
    return moment.strftime(say["date"].format(month=MONTHS[moment.month - 1]))


def _relative(say: dict[str, str], moment: datetime) -> str:
    """The one thing that follows the clock. The pages keep the fixed date in a tooltip."""
    days = (datetime.now(UTC) - moment.replace(tzinfo=UTC)).days
    for label, length in (("years_ago", 365), ("months_ago", 30), ("days_ago", 1)):
        # Counting from two spares the labels a singular form.
        if days >= 2 * length:
            return say[label].format(count=days // length)
    return _absolute(say, moment)
