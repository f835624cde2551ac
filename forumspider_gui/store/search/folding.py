"""Cut text into the tokens of the index, so that all ways to write a character are one.

An entry can only be taken out of the index with the tokens that put it in. So nothing here may
depend on the version of Python or of a library: the table is a file, and the ranges are spelt out.
"""

import re
from collections.abc import Sequence
from functools import cache

from forumspider_gui.about import resource

LETTER = "[a-z\u00e0-\u00f6\u00f8-\u02af\u03ac-\u03ce\u0430-\u052f]"  # Latin, Greek, Cyrillic
DIGIT = "[0-9]"
# Any other character stands alone, so that Chinese needs no dictionary and C++ is not C.
_TOKEN = re.compile(f"{LETTER}+|{DIGIT}+|[^ ]")
_SURROGATES = range(0xD800, 0xE000)  # halves of characters, which SQLite cannot be given


def fold(text: str) -> str:
    """In lower case and simplified characters, without accents, and with full-width marks."""
    return text.translate(_folds())


def tokens(folded: str) -> list[str]:
    return _TOKEN.findall(folded)


def origins(text: str) -> Sequence[int]:
    """For each character of the folded text, its place in the text."""
    if _uneven().isdisjoint(text):
        return range(len(text))
    return [place for place, character in enumerate(text) for _ in fold(character)]


@cache
def _folds() -> dict[int, str]:
    lines = resource("words", "folds.txt").read_text("utf-8").splitlines()
    pairs = (line.split("=") for line in lines)
    return {int(code, 16): folded for code, folded in pairs} | dict.fromkeys(_SURROGATES, " ")


@cache
def _uneven() -> frozenset[str]:
    return frozenset(chr(code) for code, folded in _folds().items() if len(folded) != 1)
