"""The sample sites' calendar, and choices that look random but are the same on every run."""

import hashlib
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import TypeVar

Item = TypeVar("Item", str, int)

# The morning after the forum's last post of day 1. Naive and in UTC, like the posts' dates.
FIRST_MORNING = datetime(2025, 7, 5, 6, 0)


def checked_day(day: int) -> int:
    if day < 1:
        raise ValueError(f"The sample sites have no day {day}: the first day is 1.")
    return day


def morning(day: int) -> datetime:
    """When the changes of that day begin."""
    return FIRST_MORNING + timedelta(days=checked_day(day) - 1)


def lot(*about: object) -> int:
    """A number fixed by its arguments. `random` does not promise that across Python versions."""
    return int.from_bytes(hashlib.blake2b(repr(about).encode(), digest_size=6).digest())


def shuffled(items: Iterable[Item], *about: object) -> list[Item]:
    return sorted(items, key=lambda item: lot(item, *about))
