import json
import os
from datetime import UTC, datetime
from pathlib import Path

import pytest

from forumspider_gui.cli import inspecting

POSTS = [
    ("Ann", "2024-03-01 10:00", "My sourdough stays flat however long I let it rise. Any ideas?"),
    ("小明", "2024-03-01 11:30", "可能是酵种不够活跃，先喂两天再试一试，温度也要高一点。"),
    ("Bob", "yesterday 14:02", "Try a stronger flour, and fold the dough every half hour."),
]
PAGE = (
    '<meta charset="utf-8"><title>Flat bread</title><h1>Flat bread</h1><div>'
    + "".join(
        f'<div class="post" id="post{number}"><a class="author" href="/u/{number}">{author}</a>'
        f' <span class="date">{date}</span><div class="message">{text}</div></div>'
        for number, (author, date, text) in enumerate(POSTS, start=101)
    )
    + '</div><div class="pagination"><b>1</b> <a href="?page=2">2</a>'
    ' <a href="?page=2" rel="next">Next</a></div>'
)
URL = "http://forum.example/t/5"


@pytest.fixture(autouse=True)
def pages(surroundings):
    Path("saved").mkdir()
    for name in ("a.html", "帖子.html"):
        Path("saved", name).write_text(PAGE, "utf-8")


def inspect_manifest(forumspider, text, encoding="utf-8"):
    Path("saved/list.jsonl").write_bytes(text.encode(encoding))
    result = forumspider("inspect", "--manifest", "saved/list.jsonl")
    return result, [json.loads(line)["file"] for line in result.out.splitlines()]


def test_a_page_gives_one_line_with_dates_counted_from_its_saving(forumspider):
    saved = datetime(2024, 3, 5, 12, tzinfo=UTC).timestamp()
    os.utime("saved/a.html", (saved, saved))
    result = forumspider("inspect", "saved/a.html", "--url", URL)
    assert (result.status, result.err) == (0, "")
    page = json.loads(result.out)
    assert (page["file"], page["next"]) == ("saved/a.html", f"{URL}?page=2")
    assert [(post["author"], post["text"]) for post in page["posts"]] == [
        (author, text) for author, _, text in POSTS
    ]
    assert page["posts"][2]["date"].startswith("2024-03-04T14:02")


@pytest.mark.parametrize("name", ["missing.html", "saved", "photo.png"])
def test_what_is_no_page_is_named(forumspider, name):
    Path("photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    assert forumspider("inspect", name).refusal().startswith(f"{name}: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_manifest_is_read_as_windows_saves_it(forumspider, encoding):
    text = f'{{"file": "a.html", "url": "{URL}"}}\r\n\r\n{{"file": "帖子.html"}}\r\n'
    result, files = inspect_manifest(forumspider, text, encoding)
    assert (result.status, files) == (0, ["a.html", "帖子.html"])


def test_a_bad_line_or_page_costs_only_itself(forumspider):
    lines = ['{"file": "gone.html"}', "[1", '{"file": 5}', '{"file": "a.html", "url": null}']
    result, files = inspect_manifest(forumspider, "\n".join(lines))
    assert (result.status, files) == (1, ["a.html"])
    starts = [sentence[:9] for sentence in result.err.splitlines()]
    assert starts == ["gone.html", "Line 2 of", "Line 3 of"]


def test_so_does_a_page_on_which_the_analyser_fails(forumspider, monkeypatch):
    monkeypatch.setattr(inspecting, "describe", lambda _, url, **more: {"length": len(url)})
    text = f'{{"file": "a.html"}}\n{{"file": "帖子.html", "url": "{URL}"}}'
    result, files = inspect_manifest(forumspider, text)
    assert (result.status, files) == (1, ["帖子.html"])
    assert result.err.startswith("a.html: ForumSpider failed on this page")


@pytest.mark.parametrize(
    ("text", "encoding", "sentence"),
    [
        ("", "utf-8", "lists no page"),
        ("<html>\n<p>A page</p>\n</html>", "utf-8", "lists no page"),
        ('{"file": "帖子.html"}', "gbk", "save it as UTF-8"),
    ],
)
def test_what_is_no_manifest_gets_one_sentence(forumspider, text, encoding, sentence):
    assert sentence in inspect_manifest(forumspider, text, encoding)[0].refusal()
