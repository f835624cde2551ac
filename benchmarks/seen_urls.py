"""Compare the seen-URL filters with a hash set and a search tree: time, memory and errors."""

import argparse
import platform
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sortedcontainers import SortedList

from forumspider_gui.urls.seen import FILTERS, new_filter

SHAPES = (
    "bbs.example.com/thread-{thread}-{page}-1.html",
    "bbs.example.com/forum.php?mod=viewthread&page={page}&tid={thread}",
    "forum.example.org/viewtopic.php?start={page}0&t={thread}",
    "community.example.net/t/a-question-about-something/{thread}?page={page}",
)
PAGES_A_THREAD = 5


class HashSet:
    def __init__(self) -> None:
        self._keys: set[str] = set()

    def add(self, key: str) -> bool:
        if key in self._keys:
            return True
        self._keys.add(key)
        return False

    @property
    def memory(self) -> int:
        return sys.getsizeof(self._keys) + sum(map(sys.getsizeof, self._keys))


class SearchTree:
    """SortedList is a balanced tree of two levels, like a B+ tree with wide leaves.

    SortedSet would not do: it answers look-ups from a hash set that it keeps beside the tree.
    """

    def __init__(self) -> None:
        self._keys = SortedList()

    def add(self, key: str) -> bool:
        if key in self._keys:
            return True
        self._keys.add(key)
        return False

    @property
    def memory(self) -> int:
        nodes = [self._keys._maxes, self._keys._lists, *self._keys._lists]
        return sum(map(sys.getsizeof, nodes)) + sum(map(sys.getsizeof, self._keys))


@dataclass(frozen=True)
class Figures:
    new: float
    known: float
    memory: int
    false_positives: int


def keys(count: int) -> Iterator[str]:
    """Distinct keys, patterned as forums pattern them, with the threads in scattered order."""
    for number in range(count):
        thread, page = divmod(number, PAGES_A_THREAD)
        scattered = thread * 7919 % 10_000_019
        yield SHAPES[thread % len(SHAPES)].format(thread=scattered, page=page + 1)


def timed(add: Callable[[str], bool], count: int) -> tuple[float, int]:
    """CPU microseconds for each key, and the number of hits."""
    # Fresh strings each time, as in a crawl: Python keeps a string's hash once it has one.
    batch = list(keys(count))
    start = time.process_time()
    hits = sum(map(add, batch))
    return (time.process_time() - start) / count * 1e6, hits


def measure(seen, count: int) -> Figures:
    new, false_positives = timed(seen.add, count)
    known, hits = timed(seen.add, count)
    assert hits == count, "a key was forgotten"
    return Figures(new, known, seen.memory, false_positives)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--urls", type=int, default=1_000_000)
    count = parser.parse_args().urls
    results = {"hash set": measure(HashSet(), count), "search tree": measure(SearchTree(), count)}
    results |= {name: measure(new_filter(name), count) for name in FILTERS}
    base = results["hash set"]
    print(f"{count:,} URLs, Python {platform.python_version()}, {platform.machine()}\n")
    print("| Method | New URL | Known URL | Memory | False positives |\n|---|--:|--:|--:|--:|")
    for name, figures in results.items():
        print(
            f"| {name} | {figures.new:.2f} µs ({figures.new / base.new:.1f}×)"
            f" | {figures.known:.2f} µs ({figures.known / base.known:.1f}×)"
            f" | {figures.memory / 2**20:.1f} MiB ({figures.memory / base.memory:.3f}×)"
            f" | {figures.false_positives:,} |"
        )


if __name__ == "__main__":
    main()
