"""A list of addresses reads the same however it was saved, and a doubt is never guessed at."""

import plistlib
from pathlib import Path

import pytest
import xlsxwriter

from forumspider_gui.crawl.importing.lists import one_list, read_file, read_text
from forumspider_gui.errors import ForumSpiderError

ONE, TWO = "https://shop.example.com/p/1", "https://shop.example.com/p/2"
ODD = "https://shop.example.com/x,y;z?a=1&b=2"
TABLE = f"名称,网址,价格\r\n电热水壶，不锈钢,{ONE},12.50\r\n家用平底煎锅,{TWO},8.99\r\n"


@pytest.fixture
def taken(tmp_path):
    def taken(name, content, column=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return one_list(path, column)

    return taken


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_any_encoding(taken, encoding):
    found = taken("list.csv", TABLE.encode(encoding))
    assert (found.heading, found.addresses, found.left_out) == ("网址", (ONE, TWO), ())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.txt", f"\n{ONE}\r\n\r\n  {TWO}  \n"),
        ("notes.txt", f"Kettle: {ONE}.\n锅（{TWO}），便宜\n"),
        ("one-line.txt", f"{ONE}, {TWO}"),
        ("german.csv", f"Name;Link;Preis\nKessel;{ONE};12,50\nPfanne;{TWO};8,99\n"),
        ("stated.csv", f"sep=|\nName|Link\nKettle|{ONE}\nPan|{TWO}\n"),
        ("bare.csv", f"{ONE},12.50\n{TWO},8.99\n"),
        ("tabs.txt", f"Prices, March\n\nName\tLink\nJ.Smith\t{ONE}\nphoto.jpg\t{TWO}\n"),
        ("formulas.csv", f'a,"=HYPERLINK(""{ONE}"",""a"")"\nb,"=HYPERLINK(""{TWO}"",""b"")"\n'),
        ("html.xls", f"<table><tr><td><a href={ONE}>a</a><td>1<tr><td><a href={TWO}>b</a></table>"),
        (
            "bookmarks.html",
            f'<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="{ONE}" ICON_URI="{ODD}">a</A>'
            f'<DT><A HREF="javascript:open(\'{ODD}\')">b</A><DT><A HREF="{TWO}">c.com</A></DL>',
        ),
    ],
)
def test_any_layout(taken, name, content):
    assert taken(name, content).addresses == (ONE, TWO)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.txt", ODD),
        ("quoted.csv", f'name,url\nKettle,"{ODD}"\n'),
        ("page.url", f"[DEFAULT]\nBASEURL={ONE}\n[InternetShortcut]\nURL={ODD}\nIconFile={TWO}\n"),
        ("page.webloc", plistlib.dumps({"URL": ODD})),
        ("binary.webloc", plistlib.dumps({"URL": ODD}, fmt=plistlib.FMT_BINARY)),
    ],
)
def test_an_address_keeps_its_commas(taken, name, content):
    assert taken(name, content).addresses == (ODD,)


def test_every_row_is_accounted_for(taken):
    lines = [f"Made with {TWO}", "Address", "shop.example.com/p/1", ONE, "htp://x", "a@b.com", ODD]
    found = taken("list.txt", "\n".join(lines))
    assert (found.addresses, found.repeats) == (("shop.example.com/p/1", ODD), 1)
    assert [row.row for row in found.left_out] == [1, 5, 6]


def test_two_columns_of_addresses_must_be_told_apart(taken):
    content = f"Product,Image\n{ONE},{ONE}.jpg\n{TWO},{TWO}.jpg\n"
    with pytest.raises(ForumSpiderError, match="“Product”, “Image”"):
        taken("list.csv", content)
    assert taken("list.csv", content, "product").addresses == (ONE, TWO)
    assert taken("list.csv", content, "B").addresses == (f"{ONE}.jpg", f"{TWO}.jpg")
    assert len(read_text(content.replace(",", "\t"))) == 2


@pytest.mark.parametrize("name", ["links.xls", "links.ods"])
def test_an_address_that_is_only_a_link(name):
    [found] = read_file(Path(__file__).with_name("lists") / name)
    assert (found.heading, found.addresses) == ("Product", (ONE, TWO))
    assert [(row.sheet, row.row) for row in found.left_out] == [("Prices", 6)]


def test_a_workbook_of_links_formulas_and_several_sheets(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "list.xlsx") as book:
        first, second, hidden = (book.add_worksheet() for _ in range(3))
        first.write_row("B3", ["Product", "Number"])
        first.write_url("B4", ONE, string="Kettle")
        first.write_formula("B5", '=HYPERLINK("https://shop.example.com/p/"&C5,"Pan")', value="Pan")
        first.write("C5", 2)
        second.write_column("A1", ["Product", ODD])
        hidden.write_column("A1", ["Product", "https://old.example.com/"])
        hidden.hide()
    assert one_list(tmp_path / "list.xlsx", None).addresses == (ONE, TWO, ODD)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "No web address"), (b"PK\x03\x04cut", "damaged"), (bytes(range(256)) * 9, "not a list")],
    ids=["empty", "cut short", "binary"],
)
def test_a_file_without_addresses_says_why(taken, content, cause):
    with pytest.raises(ForumSpiderError, match=cause):
        taken("list.xlsx", content)
