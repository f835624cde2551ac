"""Estimate how often a page changes, from visits that each saw only whether it had."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

# Changes a day, until a page's own history says more. Any other kind of page is never revisited.
STARTING_RATES = {"index": 24.0, "channel": 4.0, "list": 4.0, "content": 1 / 7}

_SLOWEST, _FASTEST = 1e-6, 1e4
_HALVINGS = 30
_LARGEST_EXPONENT = 700.0  # of what a float can hold


@dataclass(frozen=True, slots=True)
class Interval:
    """The time between two visits that both read the page."""

    days: float
    changed: bool


def estimate(intervals: Sequence[Interval], starting_rate: float) -> float:
    """The likeliest Poisson rate. Dividing changes by time would miss those that came in pairs.

    One changed and one unchanged interval are added, which alone give the starting rate. They
    keep the estimate finite when every visit saw a change, and above zero when none did.
    """
    dummy = math.log(2) / starting_rate
    changed = [dummy, *(each.days for each in intervals if each.changed and each.days > 0)]
    quiet = dummy + sum(each.days for each in intervals if not each.changed and each.days > 0)
    low, high = _SLOWEST, _FASTEST
    for _ in range(_HALVINGS):
        rate = math.sqrt(low * high)
        pull = sum(days / math.expm1(min(rate * days, _LARGEST_EXPONENT)) for days in changed)
        low, high = (rate, high) if pull > quiet else (low, rate)
    return math.sqrt(low * high)


def days_to_change(rate: float) -> float:
    """From the last check, until a change is as likely to have come as not."""
    return math.log(2) / rate
