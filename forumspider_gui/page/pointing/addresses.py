"""Whether two addresses on a site seem to be of pages that one template makes."""

import re
from urllib.parse import parse_qsl

from forumspider_gui.urls.normal import split

_LATER_PAGE = re.compile(r"/(page|seite|p)[-_/]?\d+(\.html?)?/?$", re.IGNORECASE)
_NUMBERED = re.compile(r"([a-z]*)[-_]?\d+(?:[-_.]?p?(?:age)?[-_]?\d+)*(?:\.[a-z]+)?", re.IGNORECASE)
_PAGING = re.compile(r"p|pg|pn|paged?|page_?(no|num\w*|index)|start|offset|st|s|sid", re.IGNORECASE)
_SCRIPT = re.compile(r"\.(php\d?|aspx?|cgi|pl|jsp|do)$", re.IGNORECASE)
_ROUTING = re.compile(r"mod(ule)?|act(ion)?|do|view|route|controller|app|page|main_page|[mca]")


def are_kin(example: str, other: str) -> bool:
    (ours, our_query), (theirs, their_query) = _parts(example), _parts(other)
    if len(ours) != len(theirs) or not _ids(our_query) <= _ids(their_query):
        return False
    if _routes(our_query) != _routes(their_query):
        return False
    is_script = _ids(our_query) or (ours and _SCRIPT.search(ours[-1]))
    last = -1 if is_script else len(ours) - 1
    pairs = enumerate(zip(ours, theirs, strict=True))
    return all(_may_vary(one, another, place == last) for place, (one, another) in pairs)


def _parts(url: str) -> tuple[list[str], dict[str, str]]:
    _, path, query = split(url)
    path = re.sub(r"/(index|default)\.\w+$", "", _LATER_PAGE.sub("", path))
    return [part for part in path.split("/") if part], dict(parse_qsl(query))


def _ids(query: dict[str, str]) -> set[str]:
    return {n for n, value in query.items() if value[:1].isdigit() and not _PAGING.fullmatch(n)}


def _routes(query: dict[str, str]) -> dict[str, str]:
    return {n: value for n, value in query.items() if _ROUTING.fullmatch(n) and value[0].isalpha()}


def _may_vary(one: str, other: str, is_item: bool) -> bool:
    first, second = _NUMBERED.fullmatch(one), _NUMBERED.fullmatch(other)
    if first and second:
        return first[1] == second[1]  # "thread-12" is no "board-3"
    are_slugs = all(re.search(r"[-_%\d]", part) for part in (one, other))
    return one == other or are_slugs or (is_item and not (first or second))
