"""Composes the library's pages of day 1, and the links between them."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from forumspider_gui.demo.days import shuffled
from forumspider_gui.demo.library.shelves import Half, Subject, half, title_of

LINKS_IN_PROSE = 2
# Links under "See also": to the article's own subject, and to others.
NEAR_LINKS = 3
FAR_LINKS = 2
# Shared out among a hub's subjects.
HUB_LINKS = 14


@dataclass(frozen=True)
class Link:
    anchor: str
    path: str


Paragraph = tuple[str | Link, ...]


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    language: str
    paragraphs: tuple[Paragraph, ...]
    lists: tuple[tuple[str, tuple[Link, ...]], ...] = ()
    # A hub has none.
    subject: str | None = None
    changed_on: int = 1


@cache
def first_pages(language: str) -> dict[str, Page]:
    shelf = half(language)
    hubs = [_hub(shelf, entry) for entry in shelf.say["hubs"]]
    articles = [
        _article(shelf, subject, name)
        for subject in shelf.subjects.values()
        for name in subject.texts
    ]
    return {page.path: page for page in hubs + articles}


def titled_links(shelf: Half, names: list[str]) -> tuple[Link, ...]:
    return tuple(Link(title_of(name), shelf.paths[name]) for name in names)


def _hub(shelf: Half, entry: dict[str, Any]) -> Page:
    subjects = [shelf.subjects[key] for key in entry["subjects"]]
    lists = []
    for subject in subjects:
        names = shuffled(subject.texts, entry["path"])[: HUB_LINKS // len(subjects)]
        lists.append((subject.name, titled_links(shelf, names)))
    return Page(entry["path"], entry["title"], shelf.language, ((entry["text"],),), tuple(lists))


def _article(shelf: Half, subject: Subject, name: str) -> Page:
    near = _neighbours(subject, name)
    traditional = name in subject.traditional
    lines = subject.texts[name].splitlines()
    if not traditional:
        lines += _body(shelf, subject, name, near[NEAR_LINKS:][:LINKS_IN_PROSE])
    see_also = shuffled(near[:NEAR_LINKS] + _strangers(shelf, subject, name), name)
    return Page(
        path=shelf.paths[name],
        title=title_of(name),
        language="zh-Hant" if traditional else shelf.language,
        paragraphs=tuple(_paragraph(shelf, line) for line in lines),
        lists=((shelf.say["see_also"], titled_links(shelf, see_also)),),
        subject=subject.key,
    )


def _body(shelf: Half, subject: Subject, name: str, linked: list[str]) -> list[str]:
    """A paragraph for each link: the subject's sentences, then one that carries the link."""
    sentences = shuffled(subject.sentences, name)
    leads = shuffled(shelf.say["leads"], name)
    return [
        shelf.say["space"].join([*sentences[3 * place :][:3], leads[place].format(f"[[{other}]]")])
        for place, other in enumerate(linked)
    ]


def _neighbours(subject: Subject, name: str) -> list[str]:
    """Others of the subject. The first is the next in a ring, so that none is left unlinked."""
    ring = next((list(pocket) for pocket in subject.pockets if name in pocket), subject.open_names)
    following = ring[(ring.index(name) + 1) % len(ring)]
    others = (other for other in subject.open_names if other not in (name, following))
    return [following, *shuffled(others, name, "near")]


def _strangers(shelf: Half, subject: Subject, name: str) -> list[str]:
    """Articles of other subjects. Only a link written in the data leads into the topic."""
    subjects = (key for key in shelf.subjects if key not in (subject.key, shelf.topic.key))
    chosen = shuffled(subjects, name)[:FAR_LINKS]
    return [shuffled(shelf.subjects[key].texts, name)[0] for key in chosen]


def _paragraph(shelf: Half, line: str) -> Paragraph:
    # Splitting on a group leaves prose at the even places and links at the odd ones.
    pieces = re.split(r"\[\[(.+?)]]", line)
    return tuple(_link(shelf, piece) if place % 2 else piece for place, piece in enumerate(pieces))


def _link(shelf: Half, written: str) -> Link:
    name, _, anchor = written.partition("|")
    return Link(anchor or name, shelf.paths[name])
