"""Keep the answers of a pure function of one string, since a site says the same on every page."""

from collections.abc import Callable
from typing import TypeVar

Answer = TypeVar("Answer")

MOST_ANSWERS = 4096  # of each function: what the last few dozen pages have asked
LONGEST_QUESTION = 300  # a longer string hardly ever comes again, and may be a megabyte


class _Answers(dict[str, Answer]):
    def __init__(self, function: Callable[[str], Answer]) -> None:
        self._function = function

    def __missing__(self, question: str) -> Answer:
        answer = self._function(question)
        if len(question) <= LONGEST_QUESTION:
            if len(self) >= MOST_ANSWERS:
                self.clear()
            self[question] = answer
        return answer


def remembered(function: Callable[[str], Answer]) -> Callable[[str], Answer]:
    """As `lru_cache`, but its memory is bounded, and a known answer is one look-up in a dict.

    An answer is shared by all who ask, so it must never be changed.
    """
    return _Answers(function).__getitem__
