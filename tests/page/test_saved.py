"""A saved page reads as the original does, with the style sheets saved beside it."""

from datetime import UTC, datetime

import pytest

from forumspider_gui.crawl.inspection import describe
from forumspider_gui.page.saved import local_sheets, original_address
from tests.page.blocks.pages import THREAD, URL, pair

SAVED = datetime(2024, 4, 1, tzinfo=UTC)
ORIGINAL = '<meta charset="gbk">\n' + THREAD.replace("Cleo", "小明").replace("><div", ">\n<div")
NOTE = f"<!-- saved from url=({len(URL):04}){URL} -->\n"


@pytest.mark.parametrize(
    "copy",
    [
        (NOTE + ORIGINAL).encode("gbk"),
        (NOTE + ORIGINAL).encode("utf-8"),
        (NOTE + ORIGINAL).replace("\n", "\r\n").encode("utf-8-sig"),
        (NOTE + ORIGINAL).encode("utf-16"),
        (NOTE + ORIGINAL).encode("ascii", "xmlcharrefreplace"),
        (NOTE + ORIGINAL.replace('href="/', 'href="http://site.example/')).encode("gbk"),
    ],
    ids=["as it was", "utf-8", "notepad", "utf-16", "entities", "absolute links"],
)
def test_a_copy_reads_as_the_original(copy):
    original = describe(ORIGINAL.encode("gbk"), URL, saved=SAVED)
    assert original["posts"][2]["author"] == "小明"
    assert describe(copy, None, saved=SAVED) == original


@pytest.mark.parametrize(
    "head",
    [
        f"<!--\n Page saved with SingleFile \n url: {URL} \n saved date: today\n-->",
        "<style>" + "a{}" * 30_000 + f'</style><link rel="canonical" href="{URL}">',
    ],
    ids=["note", "late link"],
)
def test_the_address_is_found(head):
    assert original_address(head.encode(), None) == URL


def test_the_sheets_beside_a_page_part_its_blocks(tmp_path):
    (tmp_path / "黑麦 bread_files").mkdir()
    (tmp_path / "黑麦 bread_files/a.css").write_text(".two{background:#eef}")
    body = f'<link href="./黑麦%20bread_files/a.css?v=2" rel=stylesheet>{pair()}'.encode()
    assert len(describe(body, URL, saved=SAVED)["blocks"]) == 1
    _, second = describe(body, URL, saved=SAVED, path=tmp_path / "page.html")["blocks"]
    assert second["path"] == "html > body > div#outer > div.two"
    assert second["preview"].startswith("Second rye")


def test_nothing_outside_the_pages_folder_is_read(tmp_path):
    folder, outside = tmp_path / "saved", tmp_path / "other.css"
    folder.mkdir()
    for file in (outside, folder / "own.css"):
        file.write_text("p{color:red}")
    (folder / "linked.css").symlink_to(outside)
    hrefs = ["own.css", "../other.css", "%2e%2e/other.css", "..\\other.css", "linked.css"]
    hrefs += [str(outside), outside.as_uri(), "gone.css", ".", "a%00.css"]
    body = "".join(f'<link rel="stylesheet" href="{href}">' for href in hrefs).encode()
    assert local_sheets(body, folder / "page.html") == {"own.css": "p{color:red}"}
