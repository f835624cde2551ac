"""Each generated forum is whole: its pages can be reached, and show the posts that it states."""

from urllib.parse import urldefrag, urljoin

import lxml.html
import pytest
import requests

from tests.forums import SKINS, build, serve


def parse(forum, body):
    return lxml.html.fromstring(body.decode(forum.encoding))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", SKINS)
def test_links_reach_every_needed_page_and_none_is_broken(name):
    forum = build(name)
    queue, bodies = [forum.start], set()
    for path in queue:
        status, headers, body = forum.respond(path)
        assert status in (200, 302), path
        if status == 302:
            links = [headers["Location"]]
        else:
            links = parse(forum, body).xpath("//a/@href")
            bodies.add(body)
        found = {urldefrag(urljoin(path, link)).url for link in links}
        queue += sorted({link for link in found if link.startswith("/")} - set(queue))
    needed = {forum.respond(path)[2] for path in forum.pages}
    assert len(needed) == forum.needed
    assert needed <= bodies
    assert all(forum.respond(path)[0] == 200 for path in forum.boards.values())


@pytest.mark.parametrize("name", SKINS)
def test_a_threads_pages_hold_its_authors_and_words_in_order(name):
    forum = build(name)
    pages = [parse(forum, forum.respond(path)[2]) for path in forum.pages]
    for thread in forum.threads:
        own = [page for page in pages if thread.title in page.findtext(".//title")]
        assert own[0] is pages[forum.pages.index(thread.path)]
        text = squeezed("".join(page.text_content() for page in own))
        rest = text
        for post in thread.posts:
            assert squeezed(post.author) in text
            _, found, rest = rest.partition(squeezed(post.text))
            assert found, post


def test_the_server_sends_the_forums_own_date_and_logs_requests():
    forum = build("gbk")
    with serve(forum) as server, requests.Session() as session:
        session.trust_env = False
        reply = session.get(server.origin + forum.start, timeout=5)
        assert session.get(server.origin + "/missing?a=1", timeout=5).status_code == 404
    assert reply.content == forum.respond(forum.start)[2]
    assert reply.headers["Date"] == "Sun, 20 Apr 2025 16:30:00 GMT"
    assert server.log == [forum.start, "/missing?a=1"]
