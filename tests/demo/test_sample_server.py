"""The sample server answers directly and as a proxy for its own host, and stops when closed."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from forumspider_gui.demo import (
    SAMPLE_FORUM_URL,
    SAMPLE_HOSTS,
    SAMPLE_LIBRARY_URLS,
    SAMPLE_SHOP_URLS,
    SampleServer,
    library_changes,
    shop_changes,
)


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=5))


def ask(connection, target, headers=()):
    connection.request("GET", target, headers=dict(headers))
    reply = connection.getresponse()
    return reply.status, reply.read()


def test_a_page_is_the_same_on_any_port_and_under_the_sample_host():
    with SampleServer() as one, SampleServer() as other, connect(one) as a, connect(other) as b:
        status, page = ask(a, "/forum/?sid=1")
        assert status == 200
        assert ask(b, SAMPLE_FORUM_URL + "?sid=1") == (200, page)
        assert one.log == other.log == ["/forum/?sid=1"]


def test_a_request_for_another_host_is_not_forwarded():
    with SampleServer() as server, SampleServer() as other, connect(server) as connection:
        assert ask(connection, other.forum_url)[0] == 421
        assert other.log == []


def test_a_taken_port_is_an_error():
    with SampleServer() as server, pytest.raises(OSError):
        SampleServer(port=server.port)


def test_closing_ends_open_connections_and_frees_the_port():
    with SampleServer() as server, connect(server) as connection:
        assert b"Disallow: /forum/search" in ask(connection, "/robots.txt")[1]
        server.close()
        assert connection.sock.recv(1) == b""
    SampleServer(port=server.port).close()


def test_the_log_keeps_only_the_latest_requests(monkeypatch):
    monkeypatch.setattr("forumspider_gui.demo.server.LOG_LENGTH", 2)
    with SampleServer() as server, connect(server) as connection:
        for path in ("/a", "/b", "/c"):
            ask(connection, path)
        assert server.log == ["/b", "/c"]


def test_each_host_has_its_own_robots_file():
    with SampleServer() as server, connect(server) as connection:
        urls = [f"http://{host}/robots.txt" for host in SAMPLE_HOSTS]
        assert len({ask(connection, url) for url in urls}) == len(urls)
        assert server.answered == [(url, 200) for url in urls]


def test_there_is_no_day_before_the_first():
    with pytest.raises(ValueError, match="no day 0"):
        SampleServer(0)


@pytest.mark.parametrize(
    ("given", "asked"), [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")]
)
def test_a_page_gives_304_until_it_changes(given, asked):
    article = library_changes("en", 2)[0].url
    product = next(c.url for c in shop_changes(SAMPLE_SHOP_URLS[0], 2) if c.kind == "price")
    expected = {SAMPLE_LIBRARY_URLS[0]: 304, article: 200, product: 200}
    with SampleServer() as server, connect(server) as connection:
        for url, next_day in expected.items():
            server.day = 1
            connection.request("HEAD", url)
            with connection.getresponse() as reply:
                held = {asked: reply.headers[given]}
            assert ask(connection, url, held) == (304, b"")
            assert ask(connection, url, {asked: "nonsense"})[0] == 200
            server.day = 2
            assert ask(connection, url, held)[0] == next_day
