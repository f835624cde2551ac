"""Judge from two addresses alone whether they are pages of one list or thread."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from forumspider_gui.urls.normal import parameters, split
from forumspider_gui.urls.remembering import remembered

_PAGING_WORD = re.compile(
    r"p|pg|pn|page[a-z]*|[a-z]*page|pagina|seite|start|st|offset|from|skip|after|before|cursor"
    r"|index|list|paged|older|html?|php|aspx?"
)
_PAGE_NUMBER = re.compile(r"[?&;,/](?:paged?|start|offset)[=/-](\d{1,9})(?!\d)", re.IGNORECASE)
_COMMA_BEFORE_NAME = re.compile(r",(?=[a-z]+=)")
_TOKEN = re.compile(r"\d+|[^\W\d_]+")


class _Token(NamedTuple):
    """A word or a number of an address."""

    place: str  # the parameter whose value it is in, or "" for the path
    text: str
    is_number: bool
    repeat: int = 0  # how many like it come before


def kinship(a: str, b: str) -> float:
    """1 if they differ only in a page number, 0.5 if they may, and 0 or less if they do not."""
    first, second = _tokens(a), _tokens(b)
    lost, gained = first - second, second - first
    lost_numbers = [token.place for token in lost if token.is_number]
    gained_numbers = [token.place for token in gained if token.is_number]
    lost_words, gained_words = len(lost) - len(lost_numbers), len(gained) - len(gained_numbers)
    if lost_words and gained_words:
        return -0.25 if lost_words > 1 else 0.0
    # A changed number is another item, unless its parameter is one that pages.
    other_item = any(
        p and p in gained_numbers and not _PAGING_WORD.fullmatch(p) for p in lost_numbers
    )
    if other_item and not any("." in part for part in parameters(split(b)[2])):
        return 0.0
    if not lost_words and not gained_words and max(len(lost_numbers), len(gained_numbers)) <= 1:
        return 1.0
    if gained_words and not gained_numbers and not lost_numbers:
        return 0.0
    return 0.5 if len(lost_numbers) <= 1 else 0.25


@remembered
def _page_number(url: str) -> int | None:
    stated = _PAGE_NUMBER.search(url)
    return int(stated[1]) if stated else None


def has_page_number(url: str) -> bool:
    return _page_number(url) is not None


def page_step(a: str, b: str) -> int:
    """How many pages, or items, after `a` the address `b` says that it is; 0 if it does not say."""
    second = _page_number(b)
    if second is None:
        return 0
    first = _page_number(a)
    # With no number an address is the first page, which some sites count as 0 and some as 1.
    step = max(second - 1, 0) if first is None else second - first
    return step if step and kinship(a, b) >= 1 else 0


@lru_cache(maxsize=512)
def _tokens(url: str) -> frozenset[_Token]:
    _, path, query = split(url.lower())
    tokens = list(_in_path(path))
    for parameter in parameters(_COMMA_BEFORE_NAME.sub("&", query)):
        tokens += _in_parameter(parameter)
    if len(distinct := frozenset(tokens)) == len(tokens):
        return distinct
    counts = Counter(tokens)
    return distinct.union(t._replace(repeat=n) for t in counts for n in range(1, counts[t]))


@remembered
def _in_path(path: str) -> tuple[_Token, ...]:
    return _telling("", _TOKEN.findall(path))


@remembered
def _in_parameter(parameter: str) -> tuple[_Token, ...]:
    name, equals, value = parameter.partition("=")
    if equals and _PAGING_WORD.fullmatch(name):
        return (_Token(name, value, is_number=True),)  # a cursor counts as one number
    return _telling(name, _TOKEN.findall(value)) if equals else _in_path(name)


def _telling(place: str, texts: Iterable[str]) -> tuple[_Token, ...]:
    """A word such as "page" may come or go between two pages of one list."""
    return tuple(
        _Token(place, text, text.isdigit()) for text in texts if not _PAGING_WORD.fullmatch(text)
    )
