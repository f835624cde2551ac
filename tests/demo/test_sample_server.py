"""The sample server answers directly and as a proxy for its own host, and stops when closed."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from forumspider_gui.demo import SAMPLE_FORUM_URL, SampleServer


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=5))


def ask(connection, target):
    connection.request("GET", target)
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
