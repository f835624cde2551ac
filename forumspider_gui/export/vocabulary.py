"""Which names are also ordinary words, in English or in Chinese."""

import gzip
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from forumspider_gui.about import resource
from forumspider_gui.topic.words import is_han, is_stop_word, is_unspaced, tokens

SHORTEST_NAME = 3  # letters; "Al" and "pc" stand for too many things
ACCOUNT_DIGITS = 7  # so long a number is somebody's telephone or account, and no year or price
# Counts in jieba's dictionary, which tags some everyday words, such as 明白, as people's names.
EVERYDAY, FAMOUS = 50, 1000


@lru_cache(maxsize=65536)
def is_a_word(name: str) -> bool:
    """Or a phrase, a number, a letter or a sign: anything that a text may hold by chance."""
    if name.isdecimal():
        return len(name) < ACCOUNT_DIGITS
    if len(name) < (2 if is_unspaced(name) else SHORTEST_NAME) or not re.search(r"\w", name):
        return True
    if is_han(name):
        return "".join(term for _, _, term in tokens(name)) in _chinese()
    words = name.lower().split()
    return all(word in _english() or len(word) < SHORTEST_NAME or is_filler(word) for word in words)


def is_filler(word: str) -> bool:
    """Such as "Will" and "May", with which many a sentence starts."""
    return word.isalpha() and all(is_stop_word(term) for _, _, term in tokens(word.lower()))


def is_inside_a_word(text: str, cut: int) -> bool:
    """Whether an everyday Chinese word lies across this place."""
    spans = ((cut - left, cut + right) for left, right in ((1, 1), (1, 2), (2, 1), (2, 2)))
    return any(a >= 0 and b <= len(text) and _chinese().get(text[a:b]) for a, b in spans)


@cache
def _english() -> frozenset[str]:
    packed = resource("words", "lowercase-en.txt.gz").read_bytes()
    return frozenset(gzip.decompress(packed).decode().split())


@cache
def _chinese() -> dict[str, bool]:
    """Each word that is no person's name, and whether it is an everyday one.

    The dictionary is read as a file: jieba itself drops the tags, and takes 90 MB.
    """
    package = find_spec("jieba")
    assert package and package.origin
    with Path(package.origin).with_name("dict.txt").open(encoding="utf-8") as dictionary:
        return {
            word: int(count) >= EVERYDAY
            for word, count, tag in map(str.split, dictionary)
            if not tag.startswith("nr") or int(count) >= FAMOUS
        }
