"""Read a workbook's cells with their links. calamine gives the values, and nothing of links."""

import io
import posixpath
import re
from collections.abc import Iterator, Sequence
from zipfile import ZipFile, is_zipfile

from lxml import etree
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from forumspider_gui.crawl.importing.cells import Cell, Sheet

Place = tuple[int, int]  # row and column, from 0
Values = Sequence[Sequence[object]]

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})(\$?)(\d+)")
_TERM = r'"(?:[^"]|"")*"|\[?\.?\$?[A-Z]{1,3}\$?\d+\]?'
# Its first argument, where that is texts and cells joined by &.
_HYPERLINK = re.compile(rf"HYPERLINK\(\s*((?:{_TERM})(?:\s*&\s*(?:{_TERM}))*)\s*[,;)]")


def sheets_of(data: bytes) -> list[Sheet]:
    """Those that the user can see."""
    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            values = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            links = dict(_links(data, about.name, values))
            rows = [
                [Cell(_text(value), links.get((r, c), "")) for c, value in enumerate(row)]
                for r, row in enumerate(values)
            ]
            sheets.append(Sheet(about.name, rows))
    return sheets


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _links(data: bytes, sheet: str, values: Values) -> Iterator[tuple[Place, str]]:
    if not is_zipfile(io.BytesIO(data)) or not data.startswith(b"PK"):
        yield from _xls_links(data, sheet)
        return
    with ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" in archive.namelist():
            yield from _xlsx_links(archive, sheet, values)
        elif "content.xml" in archive.namelist():
            yield from _ods_links(archive, sheet, values)


def _xls_links(data: bytes, sheet: str) -> Iterator[tuple[Place, str]]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), on_demand=True)
    for place, link in book.sheet_by_name(sheet).hyperlink_map.items():
        yield place, link.url_or_path if link.type == "url" else ""


def _xlsx_links(archive: ZipFile, sheet: str, values: Values) -> Iterator[tuple[Place, str]]:
    entries = _part(archive, "xl/workbook.xml").iter("{*}sheet")
    [entry] = (each for each in entries if each.get("name") == sheet)
    target = _relations(archive, "xl/workbook.xml")[_attribute(entry, "id")]
    name = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
    root, targets = _part(archive, name), _relations(archive, name)
    for link in root.iter("{*}hyperlink"):
        corners = [_place(each) for each in link.get("ref", "").split(":")]
        for row in range(corners[0][0], min(corners[-1][0] + 1, len(values))):
            yield (row, corners[0][1]), targets.get(_attribute(link, "id"), "")
    shared: dict[str | None, tuple[str, int]] = {}  # a formula that is filled down is written once
    for formula in root.iterfind(".//{*}c[@r]/{*}f"):
        place, group = _place(formula.xpath("string(../@r)")), formula.get("si")
        if formula.text:
            shared[group] = formula.text, place[0]
        text, first_row = shared.get(group, ("", 0))
        if url := _formula_target(text, values, place[0] - first_row):
            yield place, url


def _ods_links(archive: ZipFile, sheet: str, values: Values) -> Iterator[tuple[Place, str]]:
    tables = _part(archive, "content.xml").iter("{*}table")
    table, row = next(each for each in tables if _attribute(each, "name") == sheet), 0
    for line in table.iter("{*}table-row"):
        column = 0
        for cell in line:
            link = cell.find(".//{*}a")
            url = "" if link is None else _attribute(link, "href")
            yield (row, column), url or _formula_target(_attribute(cell, "formula"), values, 0)
            column += int(_attribute(cell, "number-columns-repeated") or 1)
        row += int(_attribute(line, "number-rows-repeated") or 1)


def _formula_target(formula: str, values: Values, rows_down: int) -> str:
    found, pieces = _HYPERLINK.search(formula), []
    for term in re.findall(_TERM, found[1]) if found else ():
        if term.startswith('"'):
            pieces.append(term[1:-1].replace('""', '"'))
            continue
        row, column = _place(term)
        row += 0 if re.search(r"\$\d", term) else rows_down
        if row >= len(values) or column >= len(values[row]) or values[row][column] == "":
            return ""  # the formula has been filled down past the end of the list
        pieces.append(_text(values[row][column]))
    return "".join(pieces)


def _place(reference: str) -> Place:
    found = _REFERENCE.search(reference)
    if found is None:
        raise ValueError(f"{reference!r} names no cell")
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[3]) - 1, column - 1


def _part(archive: ZipFile, name: str) -> etree._Element:
    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))


def _relations(archive: ZipFile, name: str) -> dict[str, str]:
    folder, file = posixpath.split(name)
    listing = f"{folder}/_rels/{file}.rels"
    if listing not in archive.namelist():
        return {}
    return {each.get("Id", ""): each.get("Target", "") for each in _part(archive, listing)}


def _attribute(element: etree._Element, name: str) -> str:
    """Whatever its namespace, which differs between the dialects of each format."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")
