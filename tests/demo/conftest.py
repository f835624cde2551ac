"""Reads the sample sites without a socket, which keeps tests of whole sites quick."""

from urllib.parse import urlsplit

import lxml.html
import pytest

from forumspider_gui.demo.sites import answer


@pytest.fixture(scope="session")
def fetch():
    def fetch(url, day=1):
        parts = urlsplit(url)
        return answer(parts.netloc, parts.path, parts.query, day)

    return fetch


@pytest.fixture(scope="session")
def read(fetch):
    def read(url, day=1):
        reply = fetch(url, day)
        assert reply.status == 200, url
        page = lxml.html.fromstring(reply.body.decode())
        page.make_links_absolute(url)
        return page

    return read
