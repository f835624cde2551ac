"""Loopback sites, and a way to run jobs to their end."""

import socket

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Job, Want
from tests.net.internet import Internet
from tests.server import Server


@pytest.fixture(autouse=True)
def only_loopback_resolves(monkeypatch, tmp_path):
    """No test reaches a real resolver or a proxy of the machine."""
    real = socket.getaddrinfo

    def resolver(host, *arguments, **options):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return real(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolver)
    monkeypatch.setenv("FORUMSPIDER_HOME", str(tmp_path / "home"))
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def internet(monkeypatch, only_loopback_resolves):
    return Internet(monkeypatch)


@pytest.fixture
def site():
    with Server() as server:
        yield server


@pytest.fixture
def other():
    with Server() as server:
        yield server


@pytest.fixture
def fetch_all():
    """Fetches addresses one after another, with no delay and short waits unless told."""

    def run(*urls, limits=None, want=Want.PAGE, most_bytes=None, referer=None, **options):
        limits = Limits(**{"backoff_seconds": 0.01} | (limits or {}))
        results = []
        with Downloader(limits=limits, **{"delay": 0} | options) as downloader:
            for number, url in enumerate(urls):
                job = Job(number, url, referer, want, most_bytes=most_bytes)
                downloader.submit(job)
                (outcome,) = downloader.collect(20)
                assert outcome.job == job
                results.append(outcome.result)
        return results

    return run


@pytest.fixture
def fetch(fetch_all):
    return lambda url, **options: fetch_all(url, **options)[0]
