"""The offline site's search, in a real browser and with no server."""

import json

import pytest
import shiboken6
from PySide6.QtCore import QUrl
from PySide6.QtWebEngineCore import QWebEnginePage

from forumspider_gui.browser.profile import prepare_engine
from forumspider_gui.export import export
from forumspider_gui.export.site import search
from tests.export.crawl_file import CrawlFile

MARKUP = "<img src=x onerror=document.title=1> Keyboards"
STATE = """JSON.stringify([document.getElementById("state")?.textContent,
    [...document.querySelectorAll(".result .text")].map((text) => text.textContent)])"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    crawl = CrawlFile(folder / "forum.fspider")
    crawl.posts(["开头", *(f"灌水第{n}楼" for n in range(60)), "考研 很难😀", "研究考试", MARKUP])
    crawl.db.close()
    with pytest.MonkeyPatch.context() as patch:  # many chunks, in several bands
        patch.setattr(search, "CHUNK_LETTERS", 30)
        patch.setattr(search, "BAND_CHUNKS", 16)
        export(crawl.path, "posts", "html", folder / "site", language="en")
    return folder / "site"


@pytest.fixture(scope="module")
def page(qapp):
    prepare_engine()
    page = QWebEnginePage()
    yield page
    shiboken6.delete(page)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("考研", ["考研 很难😀"]),
        ("研", ["考研 很难😀", "研究考试"]),
        ("😀 考", ["考研 很难😀"]),
        ("数学", ["开头"]),
        ('KEYBOARD "<img src"', [MARKUP]),
        ("研考", []),
        ("yb", [MARKUP]),
        ("灌水", [f"灌水第{n}楼" for n in range(50)]),
    ],
)
def test_words_of_any_length_are_found_and_shown_as_text(site, page, qtbot, query, found):
    address = QUrl.fromLocalFile(site / "search.html")
    address.setQuery(f"q={bytes(QUrl.toPercentEncoding(query)).decode()}")
    with qtbot.waitSignal(page.loadFinished, timeout=30_000):
        page.load(address)
    seen = []

    def has_ended():
        # A question that is still open when the page goes is answered with nothing.
        page.runJavaScript(STATE, 0, lambda state: state and seen.append(json.loads(state)))
        return bool(seen) and not seen[-1][0].startswith("Searching")

    qtbot.waitUntil(has_ended, timeout=30_000)
    state, texts = seen[-1]
    assert texts == found
    assert state.startswith({0: "No post", 50: "The first 50"}.get(len(found), "Posts found"))
