"""The sample forum's pages agree with the truth it states, and hold a real forum's traps."""

from urllib.parse import urldefrag, urljoin

import lxml.html
import pytest
import requests

from forumspider_gui.demo import SampleServer, needed_paths, sample_threads


@pytest.fixture(scope="module")
def get():
    with SampleServer() as server, requests.Session() as session:
        session.trust_env = False
        yield lambda path: session.get(server.origin + path, allow_redirects=False, timeout=5)


@pytest.fixture(scope="module")
def pages(get):
    return {path: lxml.html.fromstring(get(path).text) for path in needed_paths()}


def links(path, page):
    return {urldefrag(urljoin(path, href)).url for href in page.xpath("//a/@href")}


def own_words(post):
    pieces = post.xpath(
        ".//*[@class='message']//text()[not(ancestor::blockquote or ancestor::*[@style])]"
        " | .//*[@class='message']/img/@alt"
    )
    return "".join("".join(pieces).split())


def test_pages_hold_each_post_once_as_the_truth_states_it(pages):
    for thread in sample_threads():
        own = [page for path, page in pages.items() if path.startswith(thread.path)]
        shown = [post for page in own for post in page.find_class("post")]
        for element, post in zip(shown, thread.posts, strict=True):
            assert element.get("id") == f"post-{post.id}"
            assert element.find_class("username")[0].text == post.author
            assert own_words(element) == "".join(post.text.split())
            assert "".join(element.xpath(".//*[@class='signature']/text()")) == post.signature
            assert len(element.xpath(".//blockquote")) == len(post.quotes)
            date = lxml.html.tostring(element.find_class("date")[0], encoding="unicode")
            assert f"{post.date:%H:%M}" in date


def test_needed_pages_are_reached_through_needed_pages(pages):
    reached = ["/forum/"]
    for path in reached:
        reached += links(path, pages[path]) & pages.keys() - set(reached)
    assert sorted(reached) == sorted(needed_paths())


def test_links_name_no_host_and_none_is_broken(get, pages):
    sources = ["/forum/", "/forum/board/1/", "/forum/thread/103/"]
    for link in set().union(*(links(path, pages[path]) for path in sources)):
        assert link.startswith("/forum/")
        assert get(link).status_code in (200, 302), link


def test_permalinks_and_last_post_links_redirect_to_the_posts_page(get):
    assert get("/forum/post/10209").headers["Location"] == "/forum/thread/102/?page=2#post-10209"
    assert get("/forum/thread/103/last").headers["Location"] == "/forum/thread/103/#post-10306"


def test_a_long_threads_pager_has_a_gap(pages):
    pager = pages["/forum/thread/102/"].find_class("pager")[0]
    assert [item.text for item in pager] == ["1", "2", "…", "6", "下一页"]


def test_a_page_past_the_end_repeats_the_last(get):
    assert get("/forum/thread/102/?page=99").text == get("/forum/thread/102/?page=6").text


def test_one_style_sheet_is_missing(get, pages):
    sheets = pages["/forum/"].xpath("//link/@href")
    assert [get(sheet).status_code for sheet in sheets] == [200, 404]


def test_the_calendar_never_ends(get):
    assert "?month=10000-01" in get("/forum/calendar?month=9999-12").text


@pytest.mark.parametrize(
    "path", ["/forum/thread/9/", "/forum/board/9/", "/forum/calendar?month=2025-13", "/shop/"]
)
def test_unknown_addresses_give_404(get, path):
    assert get(path).status_code == 404
