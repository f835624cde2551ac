"""One click, and what it comes to mean on other records and pages."""

from datetime import UTC, datetime

import pytest

from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.knowledge import Knowledge
from forumspider_gui.page.pointing.addresses import are_kin
from forumspider_gui.page.pointing.correction import Correction, Role
from forumspider_gui.page.pointing.pointer import point
from forumspider_gui.page.reading import Kind, read_page
from tests import forums

NOW = datetime(2025, 4, 1, tzinfo=UTC)
SITE = "http://forum.test"


def read(html, path="/read.php?t=1", *corrections, **more):
    body = html.encode() if isinstance(html, str) else html
    return read_page(body, SITE + path, NOW, known=Knowledge(), corrections=corrections, **more)


def pointed(reading, words, role):
    node = next(text.node for text in reading.page.texts if words in text.string)
    records = [source.record for source in reading.thread.sources]
    return Correction.from_json(point(reading, node, role, records).to_json())


def table(*rows):
    cells = "".join(f"<tr><td><b>{a}</b></td><td>{b}</td></tr>" for a, b in rows)
    return f"<h1>Title</h1><table><tr><td>Who</td><td>What</td></tr>{cells}</table>"


def said(reading):
    return [(post.author, post.text) for post in reading.posts]


@pytest.mark.parametrize("skin", ["tables", "striped", "hashed", "nested", "portal", "storeys"])
def test_a_click_on_one_body_gives_the_posts_of_other_threads_and_none_of_a_board(skin):
    forum = forums.build(skin)

    def at(path, *corrections, expected=Kind.CONTENT):
        _, headers, body = forum.respond(path)
        kind = headers["Content-Type"]
        return read(body, path, *corrections, content_type=kind, expected=expected)

    example, other = [thread for thread in forum.threads if 2 < len(thread.posts) < 13][:2]
    reading = at(example.path)
    correction = point(reading, reading.thread.sources[1].body, Role.POSTS, [])
    corrected = at(other.path, correction)
    assert correction.find(corrected.page) and said(corrected) == said(at(other.path))
    assert not at(next(iter(forum.boards.values())), correction, expected=None).posts


def test_a_table_without_classes_is_known_by_its_build_and_its_address():
    rows = [(name, f"{name} has a few words to say here.") for name in ("Ann", "Bo", "Cy", "Di")]
    posts = pointed(read(table(*rows)), "Bo has", Role.POSTS)
    assert said(read(table(*rows[:1]), "/read.php?t=2&page=3", posts)) == rows[:1]
    assert not posts.find(read(table(*rows), "/members.php").page)
    assert not posts.find(read(table(*rows), "/read.php?f=1").page)


def test_a_paragraph_is_noise_by_its_words_and_not_by_its_place():
    def story(*lines):
        return '<div class="story">' + "".join(f"<p>{line}</p>" for line in lines) + "</div>"

    noise = pointed(read(story("One.", "Follow us, 12 do!", "Two.")), "Follow", Role.NOISE)
    page = read(story("Three.", "Four.", "Follow us, 13 do!"), "/read.php?t=2", noise).page
    assert [text.string for text in page.texts] == ["Three.", "Four."]


def test_the_next_page_is_not_whatever_takes_its_place_on_the_last():
    def pager(*links):
        return '<p class="way">' + "".join(f'<a href="/{to}">{text}</a>' for to, text in links)

    first = read(pager(("b", "Further"), ("other?page=2", "Next")), "/a")
    onward = pointed(first, "Further", Role.NEXT)
    assert read(pager(("a", "Back"), ("c", "Further")), "/b", onward).pager.next == SITE + "/c"
    assert read(pager(("b", "Back"), ("other?page=2", "Next")), "/c", onward).pager.next is None
    with pytest.raises(ForumSpiderError, match="one link"):
        pointed(read("<p>No way on</p>"), "No way", Role.NEXT)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("/thread-1-1-1.html", "/thread-25-2-1.html", True),
        ("/thread-1-1-1.html", "/forum-2-1.html", False),
        ("/forum.php?mod=viewthread&tid=1", "/forum.php?mod=viewthread&tid=9&page=2", True),
        ("/forum.php?mod=viewthread&tid=1", "/forum.php?mod=forumdisplay&fid=1", False),
        ("/t/oak-or-ash/4", "/t/glue-again/5/page/2", True),
        ("/read.php?3,1", "/list.php?3", False),
    ],
)
def test_addresses_of_one_template(one, other, expected):
    assert are_kin(SITE + one, SITE + other) is expected
