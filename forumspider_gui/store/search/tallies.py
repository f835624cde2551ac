"""Count the selected posts by month and by author."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from forumspider_gui.store.reader import Reader
from forumspider_gui.store.search.finding import KEPT, prepare
from forumspider_gui.store.selection import Selection

TOP_AUTHORS = 20  # as many as a tall window can show
SURELY_SHOWN = 5  # a chosen author who ranks lower is put first, to stay in sight

Counts = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Tallies:
    months: Counts = ()  # such as 2025-03, with every month between the first and the last
    undated: int = 0
    authors: Counts = ()  # the busiest first


def tally(reader: Reader, selection: Selection) -> Iterator[Tallies]:
    """Each count leaves out its own filter, so that the chosen bar stands among the others."""
    prepare(reader, selection)
    undated = replace(selection, since="", until="")
    months = dict(_count(reader, undated, "coalesce(substr(date, 1, 7), '')"))
    authors = _count(reader, replace(selection, author=""), "nullif(author, '')", TOP_AUTHORS)
    if selection.author and selection.author not in dict(authors[:SURELY_SHOWN]):
        own = _count(reader, replace(selection, whole_threads=False), "author")
        authors = *own, *(each for each in authors if each[0] != selection.author)
    without = months.pop("", 0)
    span = range(_serial(min(months)), _serial(max(months)) + 1) if months else ()
    names = (f"{serial // 12:04}-{serial % 12 + 1:02}" for serial in span)
    yield Tallies(tuple((name, months.get(name, 0)) for name in names), without, authors)


def find_authors(reader: Reader) -> Iterator[list[str]]:
    """All of them, the busiest first."""
    yield [name for name, _ in _count(reader, Selection(), "nullif(author, '')")]


def _count(reader: Reader, selection: Selection, by: str, limit: int = -1) -> Counts:
    test, values = selection.condition("posts", "p")
    rows = reader.rows(
        f"""SELECT {by} AS name, count(*) AS posts FROM posts p WHERE {test} AND {KEPT}
            GROUP BY name HAVING name NOT NULL ORDER BY posts DESC, name LIMIT ?""",
        (*values, limit),
    )
    return tuple((name, posts) for name, posts in rows)


def _serial(month: str) -> int:
    return int(month[:4]) * 12 + int(month[5:]) - 1
