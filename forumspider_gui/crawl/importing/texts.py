"""Cut text into cells: a plain list, separated values, a shortcut, or HTML with links."""

import csv
import io
import re

from lxml import etree, html

from forumspider_gui.crawl.importing.cells import Cell, Sheet

SEPARATORS = "\t;,|"  # of two that fit equally, the earlier is the less likely to be by chance
SAMPLE_ROWS = 200
MOST = 0.6  # of the rows with an address

_SHORTCUT = re.compile(r"^\[(InternetShortcut|Desktop Entry)\]", re.MULTILINE | re.IGNORECASE)
_SHORTCUT_TARGET = re.compile(r"^URL(?:\[\$e\])?=(.*)", re.MULTILINE | re.IGNORECASE)
_MARKUP = re.compile(r"(?is)\s*<(!doctype|html|meta|table|body|a\s|\?xml|!--|[a-z0-9]+[\s>].*<a\s)")
_STATED_SEPARATOR = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


def sheets_of(text: str, is_table: bool) -> list[Sheet]:
    """`is_table`: the file's name says that it holds separated values."""
    text = re.sub(r"\r+\n?|\x85|\u2028", "\n", text).replace("\ufeff", "").replace("\x1a", "")
    if _SHORTCUT.search(text):
        return [Sheet("", [[Cell(link=url.strip())] for url in _SHORTCUT_TARGET.findall(text)[:1]])]
    if _MARKUP.match(text[:10_000]):
        return _sheets_of_markup(text)
    if stated := _STATED_SEPARATOR.match(text):
        return [Sheet("", [[], *_split(text[stated.end() :], stated[1])])]
    sample = "\n".join(text.split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS])
    fits = {mark: _fit(_split(sample, mark), is_table or mark == "\t") for mark in SEPARATORS}
    if max(fits.values()):
        return [Sheet("", _split(text, max(fits, key=fits.__getitem__)))]
    return [Sheet("", [[Cell(line)] for line in text.split("\n")])]


def _split(text: str, separator: str) -> list[list[Cell]]:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a quote that is never closed, in a long file
        rows = [line.split(separator) for line in text.split("\n")]
    return [[Cell(field) for field in row] for row in rows]


def _fit(rows: list[list[Cell]], is_expected: bool) -> float:
    """How well a separator cuts the rows, or 0. Addresses have commas and semicolons too."""
    listed = [row for row in rows if any(cell.addresses for cell in row)]
    cut = [row for row in listed if len(row) > 1]
    if len(cut) <= MOST * len(listed):
        return 0
    others = [row for row in rows if len(row) > 1 and not any(cell.addresses for cell in row)]
    width = len(others[0]) if others else 0
    headed = sum(len(row) == width for row in cut) / len(cut)
    begun = sum(any(cell.is_bare for cell in row[1:]) for row in cut) / len(cut)
    if not (is_expected or headed > MOST or begun > MOST):
        return 0
    bare = sum(any(cell.is_bare for cell in row) for row in cut) / len(cut)
    is_even = len({len(row) for row in cut}) == 1
    return 1 + 2 * headed + begun + bare + is_even / 2


def _sheets_of_markup(text: str) -> list[Sheet]:
    """Bookmarks, a part of a page that was copied, or a table that a site gave out as .xls."""
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
    try:
        page = html.document_fromstring(text.encode("utf-8", "replace"), parser)
    except etree.ParserError:
        return []
    links, tables = page.findall(".//a[@href]"), page.findall(".//table")
    if tables and all(link.xpath("ancestor::table") for link in links):
        rows = [[_cell(each) for each in row.xpath("td|th")] for row in page.iter("tr")]
        return [Sheet("", rows)]
    if not links:
        return [Sheet("", [[Cell(piece)] for piece in page.itertext() if piece.strip()])]
    return [Sheet("", [[_link(link.text_content(), link.get("href", ""))] for link in links])]


def _cell(element: html.HtmlElement) -> Cell:
    link = element.find(".//a[@href]")
    text = element.text_content()
    return Cell(text) if link is None else _link(text, link.get("href", ""))


def _link(text: str, target: str) -> Cell:
    """In HTML the target counts, whatever the words say. A bookmarklet's code is no address."""
    is_web = target.strip().lower().startswith(("http://", "https://"))
    return Cell(link=target.strip()) if is_web else Cell(re.sub(r"[.:]", " ", text) or "…")
