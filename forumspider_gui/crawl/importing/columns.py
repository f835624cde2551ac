"""Find the column that holds the addresses, and account for every row of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forumspider_gui.crawl.importing.cells import Cell, Sheet
from forumspider_gui.urls import typed

RIVAL_SHARE = 0.3  # of the fullest column's addresses; with fewer, a column holds notes
LONGEST_HEADING = 60


@dataclass(frozen=True)
class LeftOut:
    sheet: str
    row: int  # from 1
    text: str


@dataclass(frozen=True)
class Column:
    heading: str  # or its letter, if it has none
    letter: str
    addresses: tuple[str, ...]
    left_out: tuple[LeftOut, ...]


def columns_of(sheet: Sheet) -> list[Column]:
    """The columns that may be the one meant."""
    rows = _as_list(sheet.rows)
    places = range(max(map(len, rows), default=0))
    found = [_column(sheet.name, rows, place) for place in places]
    fullest = max((len(column.addresses) for column in found), default=0)
    rivals: dict[tuple[str, ...], Column] = {}
    for column in found:
        if len(column.addresses) > RIVAL_SHARE * fullest:
            # A name is often a link to the address that stands beside it.
            rivals[tuple(typed.addresses("\n".join(column.addresses)))] = column
    return list(rivals.values())


def _as_list(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Addresses side by side on a lone line are a list, not columns."""
    filled = [row for row in rows if not all(cell.is_blank for cell in row)]
    if len(filled) == 1 and all(cell.addresses or cell.is_blank for cell in filled[0]):
        return [[cell] for cell in filled[0]]
    return rows


def _column(sheet: str, rows: Sequence[Sequence[Cell]], place: int) -> Column:
    cells = [row[place] if place < len(row) else Cell() for row in rows]
    listed = [number for number, cell in enumerate(cells) if cell.addresses]
    start = _first_entry(cells, listed) if listed else len(cells)
    above = [" ".join(cell.text.split()) for cell in cells[:start] if not cell.is_blank]
    heading = above[-1][:LONGEST_HEADING] if above else ""
    addresses = tuple(url for cell in cells[start:] for url in cell.addresses)
    left_out = tuple(_left_out(sheet, rows, cells, start)) if addresses else ()
    return Column(heading or _letter(place), _letter(place), addresses, left_out)


def _first_entry(cells: Sequence[Cell], listed: Sequence[int]) -> int:
    """A title above the heading may say which site the list came from."""
    bare = [number for number in listed if cells[number].is_bare]
    if 2 * len(bare) <= len(listed):
        return listed[0]
    headings = [n for n in range(bare[0]) if not cells[n].is_blank and not cells[n].addresses]
    return next(number for number in listed if number > max(headings, default=-1))


def _left_out(
    sheet: str, rows: Sequence[Sequence[Cell]], cells: Sequence[Cell], start: int
) -> Iterator[LeftOut]:
    """Titles, headings and empty rows go without saying."""
    for number, (row, cell) in enumerate(zip(rows, cells, strict=True)):
        words = " ".join(" ".join(each.text or each.link for each in row).split())
        if number < start:
            is_missed = any(each.addresses or each.is_mistyped for each in row)
        else:
            is_missed = not cell.addresses
        if is_missed and words:
            yield LeftOut(sheet, number + 1, words)


def _letter(place: int) -> str:
    rest, last = divmod(place, 26)
    return (_letter(rest - 1) if rest else "") + chr(ord("A") + last)
