"""What a site wrote stays text in every format, and names no file of its own choosing."""

import csv
import json
import re
import zipfile

import pytest
from lxml import etree, html

from forumspider_gui.crawl.files.names import safe_stem
from forumspider_gui.export import export

NASTY = [
    '<script>alert(1)</script><img src=x onerror="alert(1)">',
    "=cmd|' /C calc'!A0",
    "../../../escaped",
    "..\\..\\escaped",
    "a\x1b[2Jb\x07\x08c\u202egpj.exe",
    '</title></div>{{ 7*7 }} {0} javascript:alert(1) http://a.example/"onclick="x',
    "CON",
]
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


@pytest.fixture
def nasty(crawl):
    for place, words in enumerate(NASTY, start=1):
        board = crawl.insert("boards", is_index=0, title=words, url="")
        thread = crawl.thread(words, board_id=board, url="javascript:alert(1)", posts_stated=2)
        files = crawl.attached(words, b"x" * place, f"{safe_stem(words, 'file')}.png")
        fields = {"author": words, "signature": words, "date": None, "date_text": words}
        own = json.dumps({words: words})
        crawl.post(
            words, thread_id=thread, quotes=[(words, words)], files=files, columns=own, **fields
        )
    return crawl.path


def test_the_workbook_has_no_formula_and_no_link(nasty, folder):
    export(nasty, "posts", "xlsx", folder / "a.xlsx")
    with zipfile.ZipFile(folder / "a.xlsx") as book:
        sheets = [etree.fromstring(book.read(f"xl/worksheets/sheet{n}.xml")) for n in (1, 2)]
    for sheet in sheets:  # the second is the note, which names the threads with gaps
        assert NASTY[1] in list(sheet.itertext())
        assert sheet.findall(".//{*}f") == sheet.findall(".//{*}hyperlink") == []


def test_no_cell_of_the_csv_would_run(nasty, folder):
    export(nasty, "posts", "csv", folder / "a.csv")
    with (folder / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert cells.count("'" + NASTY[1]) >= 7
    assert not [cell for cell in cells if cell.startswith("=") or CONTROL.search(cell)]
    assert not CONTROL.search((folder / "a.csv.methods.txt").read_text("utf-8"))


@pytest.mark.parametrize("format", ["txt", "html"])
def test_files_stay_in_their_folder_under_names_that_windows_allows(nasty, folder, format):
    export(nasty, "posts", format, folder / "f")
    assert not list(folder.parent.parent.glob("escaped*")) + list(folder.parent.glob("escaped*"))
    assert sorted(path.name for path in folder.iterdir()) == ["f", "f.methods.txt"]
    made = list((folder / "f").rglob("*"))
    assert sum(path.suffix == ".png" for path in made) == len(NASTY)
    for path in made:
        assert path.name.isprintable() and not re.search(r'[<>:"\\|?*]|\.\.|[ .]$', path.name)
        if path.suffix in (".txt", ".html", ".js"):
            assert not CONTROL.search(path.read_text("utf-8"))


def test_the_site_has_no_script_but_its_search_and_asks_for_nothing_outside(nasty, folder):
    export(nasty, "posts", "html", folder / "f")
    for path in (folder / "f").rglob("*.html"):
        page = html.fromstring(path.read_text("utf-8"))
        assert page.xpath("//script/@src | //script/text()") == ["search.js"] * (
            path.stem == "search"
        )
        assert not page.xpath("//@*[starts-with(name(), 'on')]")
        for element, _, link, _ in page.iterlinks():
            assert ":" not in link or (element.tag == "a" and link.startswith("http://"))
    post = html.fromstring((folder / "f/threads/0/2-1.html").read_text("utf-8"))
    assert post.findtext(".//h1") == post.findtext(".//article/div") == NASTY[0]
    assert "<" not in (folder / "f/search/posts/0/0.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("given", "safe"),
    [
        ("../../etc/passwd", "etc passwd"),
        ("nul", "_nul"),
        ("COM1.tar", "_COM1.tar"),
        (" . ", "file"),
        ("-rf\x00 x. ", "rf x"),
        ("长" * 300, "长" * 30),
    ],
)
def test_a_name_is_made_safe(given, safe):
    assert safe_stem(given, "file") == safe
