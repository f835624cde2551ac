"""Judge from two addresses alone whether they are pages of one list or thread."""

import re
from collections import Counter
from functools import lru_cache

from forumspider_gui.urls.normal import parameters, split

_PAGING_WORD = re.compile(
    r"p|pg|pn|page[a-z]*|[a-z]*page|pagina|seite|start|st|offset|from|skip|after|before|cursor"
    r"|index|list|paged|older|html?|php|aspx?"
)
_PAGE_NUMBER = re.compile(r"[?&;,/](?:paged?|start|offset)[=/-](\d{1,9})(?!\d)", re.IGNORECASE)
_COMMA_BEFORE_NAME = re.compile(r",(?=[a-z]+=)")
_TOKEN = re.compile(r"\d+|[^\W\d_]+")


def kinship(a: str, b: str) -> float:
    """1 if they differ only in a page number, 0.5 if they may, and 0 or less if they do not."""
    first, second = _tokens(a), _tokens(b)
    lost, gained = first - second, second - first
    lost_words, gained_words = (
        [token for _, token in side if not token.isdigit() and not _PAGING_WORD.fullmatch(token)]
        for side in (lost, gained)
    )
    lost_numbers, gained_numbers = (
        [place for (place, token), count in side.items() if token.isdigit() for _ in range(count)]
        for side in (lost, gained)
    )
    if lost_words and gained_words:
        return -0.25 if len(lost_words) > 1 else 0.0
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


def has_page_number(url: str) -> bool:
    return _PAGE_NUMBER.search(url) is not None


def page_step(a: str, b: str) -> int:
    """How many pages, or items, after `a` the address `b` says that it is; 0 if it does not say."""
    second = _PAGE_NUMBER.search(b)
    if second is None or kinship(a, b) < 1:
        return 0
    first = _PAGE_NUMBER.search(a)
    # With no number an address is the first page, which some sites count as 0 and some as 1.
    return int(second[1]) - int(first[1]) if first else max(int(second[1]) - 1, 0)


@lru_cache(maxsize=512)
def _tokens(url: str) -> Counter[tuple[str, str]]:
    """Each word and number, with the parameter whose value it is in ("" for the path)."""
    _, path, query = split(url.lower())
    tokens = Counter(("", token) for token in _TOKEN.findall(path))
    for part in parameters(_COMMA_BEFORE_NAME.sub("&", query)):
        name, equals, value = part.partition("=")
        if equals and _PAGING_WORD.fullmatch(name):
            tokens[name, str(abs(hash(value)))] += 1  # a cursor counts as one number
        elif equals:
            tokens.update((name, token) for token in _TOKEN.findall(value))
        else:
            tokens.update(("", token) for token in _TOKEN.findall(name))
    return tokens
