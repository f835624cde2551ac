"""The library's subjects and entries as `resources/sample/library` gives them, with addresses."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

from forumspider_gui import about
from forumspider_gui.demo.days import shuffled
from forumspider_gui.demo.files import read_toml

FIRST_NUMBER = 1001


@dataclass(frozen=True)
class Subject:
    key: str
    name: str
    sentences: tuple[str, ...]
    # From an article's name to its opening lines, or for one in `traditional` to its whole text.
    texts: dict[str, str]
    traditional: frozenset[str]
    pockets: tuple[tuple[str, ...], ...]

    @property
    def open_names(self) -> list[str]:
        """The articles that any other may link to."""
        return [name for name in self.texts if not any(name in pocket for pocket in self.pockets)]


@dataclass(frozen=True)
class Half:
    """All that the library holds in one language."""

    language: str
    say: dict[str, Any]
    subjects: dict[str, Subject]
    paths: dict[str, str]

    @property
    def topic(self) -> Subject:
        return self.subjects[self.say["topic"]]


@cache
def half(language: str) -> Half:
    say = read_toml("library", f"{language}.toml")
    files = sorted(about.resource("sample", "library", language).glob("[a-z]*.toml"))
    subjects = {file.stem: _subject(language, file.stem) for file in files}
    names = [name for subject in subjects.values() for name in subject.texts]
    if language == "zh":
        paths = _numbered(names, say["numbers"])
    else:
        paths = {name: wordy_path(name) for name in names}
    return Half(language, say, subjects, paths)


def title_of(name: str) -> str:
    bare = name.removeprefix("the ")
    return bare[0].upper() + bare[1:]


def wordy_path(name: str) -> str:
    return "/articles/" + re.sub(r"\W+", "-", title_of(name).lower().replace("'", ""))


def numeric_path(number: int) -> str:
    return f"/zh/a/{number}.html"


def _numbered(names: list[str], fixed: dict[str, int]) -> dict[str, str]:
    """Shuffled, so that an address says nothing of its subject."""
    free = (number for number in count(FIRST_NUMBER) if number not in fixed.values())
    return {name: numeric_path(fixed.get(name) or next(free)) for name in shuffled(names)}


def _subject(language: str, key: str) -> Subject:
    entry = read_toml("library", language, f"{key}.toml")
    traditional = entry.get("traditional", {})
    return Subject(
        key=key,
        name=entry["name"],
        sentences=tuple(entry["sentences"]),
        texts=entry["articles"] | traditional,
        traditional=frozenset(traditional),
        pockets=tuple(map(tuple, entry.get("pockets", ()))),
    )
