"""The lines of the overview's plots."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QCoreApplication

from forumspider_gui.store.speeds import Speeds
from forumspider_gui.ui import wording
from forumspider_gui.ui.kit.plot import Series, thinned

FEWEST_RECENT = 10  # pages: among fewer, a share or a speed would only jump about
RECENT_PART = 10  # in a long crawl, the recent pages are a tenth of all
LEAST_RECENT_SECONDS = 2


def ends_of(speeds: Speeds) -> list[float]:
    """The second at which each span ends."""
    return [min(speeds.span * (place + 1), speeds.seconds) for place in range(len(speeds.pages))]


def rates(speeds: Speeds, amounts: Sequence[int]) -> list[float]:
    """So much a second, over the time in which the run fetches a few pages."""
    ends, sums = [0.0, *ends_of(speeds)], list(accumulate(amounts, initial=0))
    recent = max(LEAST_RECENT_SECONDS, FEWEST_RECENT * speeds.seconds / (sum(speeds.pages) or 1))
    spans = max(2, round(recent / speeds.span))
    pairs = ((max(0, end - spans), end) for end in range(1, len(ends)))
    return [(sums[b] - sums[a]) / max(ends[b] - ends[a], speeds.span) for a, b in pairs]


def speed(speeds: Speeds, x: Sequence[float]) -> list[Series]:
    recent = [60 * rate for rate in rates(speeds, speeds.pages)]
    sums = accumulate(speeds.pages)
    average = [60 * pages / max(end, speeds.span) for pages, end in zip(sums, x, strict=True)]
    return [
        _from_start(QCoreApplication.translate("live", "Lately"), x, recent, filled=True),
        _from_start(QCoreApplication.translate("live", "On average"), x, average),
    ]


def progress(speeds: Speeds, x: Sequence[float]) -> list[Series]:
    fetched = list(accumulate(speeds.pages))
    return [
        _from_start(QCoreApplication.translate("live", "Fetched"), x, fetched, filled=True),
        Series(QCoreApplication.translate("live", "Waiting"), _even(x), _even(speeds.waiting)),
    ]


def _from_start(name: str, x: Sequence[float], y: Sequence[float], filled: bool = False) -> Series:
    start = [0.0] if x else []
    return Series(name, [*start, *_even(x)], [*start, *_even(y)], filled=filled)


def _even(values: Sequence[float]) -> list[float]:
    """The last span has only begun, and joins the one before, or each line would end in a hook."""
    return [*values[:-2], *values[-1:]]


def shares(harvest: Sequence[bool]) -> list[Series]:
    found = list(accumulate(harvest, initial=0))
    span = max(FEWEST_RECENT, round(len(harvest) // RECENT_PART, -1))
    pages = thinned(range(1, len(found)))
    so_far = [found[page] / page for page in pages]
    recent = [(found[page] - found[max(0, page - span)]) / min(page, span) for page in pages]
    name = QCoreApplication.translate("live", "Of the last {count}")
    return [
        Series(QCoreApplication.translate("live", "Of all so far"), pages, so_far),
        Series(name.format(count=wording.number(span)), pages, recent),
    ]
