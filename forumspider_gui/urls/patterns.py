"""Generalise addresses into patterns, such as /viewtopic?f=#&t=#, and pick out their ids."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from forumspider_gui.urls.normal import parameters, split

_NUMBER = re.compile(r"\d+")
# A slug: words joined by hyphens, or anything that is not plain ASCII.
_FREE_TEXT = re.compile(r"%[0-9A-Fa-f]{2}|[A-Za-z][-_+][A-Za-z]+[-_+.]")
_EDGE_NUMBERS = re.compile(r"^[a-z]{0,8}[-_]?(\d+)|(\d+)(?:\.[a-z]{3,5})?$")

_SCRIPT = re.compile(r"^[a-z_]+\.(php\d?|aspx?|jsp|cgi|pl|cfm|do)$", re.IGNORECASE)
_COMMANDS = ("mod=", "action=", "do=", "view=")

Parts = tuple[tuple[str, str], ...]  # each path segment and parameter, as its place and value


@lru_cache(maxsize=4096)
def _parts(url: str) -> Parts:
    _, path, query = split(url)
    segments = [("/", segment) for segment in path.split("/")[1:]]
    named: list[tuple[str, str]] = []
    for part in parameters(query):
        name, equals, value = part.partition("=")
        if equals:
            named.append((name + "=", value))
        else:  # a path written as a query: index.php?/topic/12-title/
            segments += [("?" if n == 0 else "/", piece) for n, piece in enumerate(name.split("/"))]
    return (*segments, *sorted(named))


def skeleton(url: str) -> tuple[str, ...]:
    """What all addresses of one pattern share, whatever their values."""
    return tuple(place for place, _ in _parts(url))


def family(url: str) -> str:
    """Rougher than a pattern: what the links of one list share even when their tails differ."""
    parts = _parts(url)
    segments = [value for place, value in parts if place in "/?" and value]
    if not (segments and _SCRIPT.search(segments[-1])):
        return ""
    commands = (value for place, value in parts if place in _COMMANDS)
    return " ".join((segments[-1], *commands))


def sort_of(url: str) -> tuple[str, str]:
    """Its family, and the word that says what it is: the "thread" of /thread/7-title."""
    segments = [value for place, value in _parts(url) if place in "/?" and value]
    pairs = reversed(list(pairwise(segments)))
    folder = next((name for name, item in pairs if name.isalpha() and _NUMBER.search(item)), "")
    stem = re.match(r"([a-z]+)[-_]?\d", "".join(segments[-1:]))
    return family(url), stem[1] if stem and not _FREE_TEXT.search(segments[-1]) else folder


def patterns_of(urls: Sequence[str], known: Iterable[str]) -> list[str]:
    """A pattern for each of a list's addresses: a known one where it fits them all."""
    kinds = [(*sort_of(url), *skeleton(url)) for url in urls]
    alike: dict[tuple[str, ...], list[str]] = {}
    for kind, url in zip(kinds, urls, strict=True):
        alike.setdefault(kind, []).append(url)
    found = {}
    for kind, group in alike.items():
        fitting = (pattern for pattern in known if all(fits(pattern, url) for url in group))
        own = generalise(group)
        # A wider pattern would fit boards and threads alike, and so say nothing.
        found[kind] = own if len(group) > 2 else max(fitting, key=len, default=own)
    return [found[kind] for kind in kinds]


def generalise(urls: Sequence[str]) -> str:
    """The pattern of most of these addresses: # stands for a number and * for any words."""
    [(places, _)] = Counter(map(skeleton, urls)).most_common(1)
    alike = [_parts(url) for url in urls if skeleton(url) == places]
    pattern = ""
    for index, place in enumerate(places):
        forms = {_form(parts[index][1]) for parts in alike}
        lead = ("&" if "?" in pattern else "?") if place.endswith("=") else ""
        pattern += lead + place + (forms.pop() if len(forms) == 1 else "*")
    return pattern


def _form(value: str) -> str:
    if not _FREE_TEXT.search(value) or re.fullmatch(r"[a-z_]+\.[a-z]{3,4}", value):
        return _NUMBER.sub("#", value)
    # In f4-hand-tools and which-glue-t81.html, the letter by the id tells boards from threads.
    if lead := re.match(r"([a-z])\d+([-_])", value):
        return f"{lead[1]}#{lead[2]}*"
    tail = re.search(r"([-_][a-z])\d+(\.[a-z]{3,5})?$", value)
    return f"*{tail[1]}#{tail[2] or ''}" if tail else "*"


def fits(pattern: str, url: str) -> bool:
    return _compiled(pattern).fullmatch(_spelled(url)) is not None


@lru_cache(maxsize=4096)
def _spelled(url: str) -> str:
    spelled = ""
    for place, value in _parts(url):
        lead = ("&" if "?" in spelled else "?") if place.endswith("=") else ""
        spelled += lead + place + value
    return spelled


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.escape(pattern).replace(r"\#", r"\d+").replace(r"\*", "[^/?&]+"))


def item_ids(urls: Sequence[str]) -> list[str | None]:
    """For the links of one list, the number in each that tells it from the others."""
    numbers = [_numbers(url) for url in urls]
    places = Counter(place for found in numbers for place in found)
    for place, count in reversed(places.items()):
        values = {found[place] for found in numbers if place in found}
        if count > 1 and count >= 0.8 * len(urls) and len(values) == count:
            return [found.get(place) for found in numbers]
    return [None] * len(urls)


def _numbers(url: str) -> dict[tuple[str, int, int], str]:
    """Each number, by where it stands."""
    return {
        (place, index if place in "/?" else 0, order): number
        for index, (place, value) in enumerate(_parts(url))
        for order, number in _ids_in(value)
    }


def _ids_in(value: str) -> Iterable[tuple[int, str]]:
    """Numbers inside a slug are part of a title; only those at its ends can be ids."""
    words = re.findall("[A-Za-z]{2,}", re.sub(r"\.[a-z]{3,5}$", "", value))
    if len(words) < 2 and not _FREE_TEXT.search(value):
        return enumerate(_NUMBER.findall(value))
    return [(0 if end[1] else -1, end[1] or end[2]) for end in _EDGE_NUMBERS.finditer(value)]
