"""A bad host or a bad server costs bounded time and memory, and its cause is named."""

import gzip
import socket
import ssl
import struct
import sys
import tracemalloc
from datetime import datetime

import pytest
import trustme

from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Cause, Job
from tests.server import Server, answer, redirect

OK = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n"


def raw(data):
    def page(handler):
        handler.wfile.write(data)
        handler.close_connection = True

    return page


def endless(site, opening, more, pause):
    def page(handler):
        handler.wfile.write(opening)
        while not site.stopping.wait(pause):
            handler.wfile.write(more)

    return page


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize("obey_robots", [True, False])
def test_a_host_that_does_not_resolve(fetch, obey_robots):
    failed = fetch("https://forun.example/a", obey_robots=obey_robots)
    assert (failed.cause, failed.url) == (Cause.NO_SUCH_HOST, "https://forun.example/a")
    assert "forun.example could not be found" in failed.message
    assert failed.temporary


def test_a_refused_connection(fetch, closed_port):
    failed = fetch(f"http://{closed_port}/", limits={"retries": 0})
    assert failed.cause is Cause.CONNECTION
    assert closed_port in failed.message


def test_a_dead_proxy_is_blamed_and_not_the_site(fetch, closed_port, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://{closed_port}")
    assert "proxy" in fetch("http://forum.example/", limits={"retries": 0}).message


def test_https_failing_on_a_plain_site_leaves_http_usable(site, fetch_all):
    site.pages["/"] = "plain"
    limits = {"retries": 0, "connect_seconds": 1}
    secure, plain = fetch_all(f"https://{site.host}/", site.origin + "/", limits=limits)
    assert secure.cause in (Cause.CONNECTION, Cause.TIMEOUT)
    assert plain.body == b"plain"


@pytest.mark.parametrize(
    ("name", "options", "trusted", "fault"),
    [
        ("127.0.0.1", {}, True, None),
        ("127.0.0.1", {}, False, "is not trusted"),
        ("forum.example", {}, True, "belongs to another site"),
        ("127.0.0.1", {"not_after": datetime(2020, 1, 1)}, True, "has expired"),
    ],
)
def test_certificates_are_checked(fetch, tmp_path, monkeypatch, name, options, trusted, fault):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name, **options).configure_cert(tls)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    with Server(tls) as site:
        site.pages["/"] = "secure"
        result = fetch(site.origin + "/")
    if fault is None:
        assert result.body == b"secure"
    else:
        assert result.cause is Cause.CERTIFICATE
        assert f"certificate of {site.host} {fault}" in result.message


@pytest.mark.parametrize(
    ("status", "cause", "requests"),
    [
        (404, Cause.MISSING, 1),
        (410, Cause.MISSING, 1),
        (401, Cause.REFUSED, 1),
        (403, Cause.REFUSED, 1),
        (204, Cause.NOT_A_PAGE, 1),
        (302, Cause.REDIRECTS, 1),
        (500, Cause.SERVER_ERROR, 3),
        (429, Cause.BUSY, 5),
        (503, Cause.BUSY, 5),
    ],
)
def test_a_status_has_its_cause_and_only_passing_ones_are_retried(
    site, fetch, status, cause, requests
):
    site.pages["/"] = answer(status=status)
    failed = fetch(site.origin + "/")
    assert (failed.cause, failed.status, site.log.count("/")) == (cause, status, requests)
    assert failed.temporary == (requests > 1)
    assert site.host in failed.message


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"not HTTP at all\r\n",
        OK + b"Content-Le",
        OK + b"Content-Length: 100\r\n\r\n<p>half",
        OK + b"Transfer-Encoding: chunked\r\n\r\n7\r\n<p>half\r\n",
        OK + b"Content-Encoding: gzip\r\n\r\n" + gzip.compress(bytes(range(256)))[:-40],
    ],
    ids=["nothing", "nonsense", "headers", "length", "chunks", "gzip"],
)
def test_a_reply_cut_short_is_a_failure(site, fetch, sent):
    site.pages["/"] = raw(sent)
    failed = fetch(site.origin + "/")
    assert failed.cause is Cause.CONNECTION
    assert "fault in" not in failed.message


def test_damaged_compression_is_a_failure(site, fetch):
    site.pages["/"] = answer(b"\x1f\x8b" + b"junk" * 9, headers={"Content-Encoding": "gzip"})
    assert "damaged" in fetch(site.origin + "/").message


def test_a_dropped_connection_is_tried_again(site, fetch):
    site.pages["/"] = lambda handler: "whole" if site.log.count("/") > 1 else raw(b"")(handler)
    assert fetch(site.origin + "/").body == b"whole"


@pytest.mark.parametrize(
    ("opening", "drip"),
    [(b"", b""), (OK + b"X-Drip: ", b"x"), (OK + b"\r\n", b"x")],
    ids=["silence", "headers", "body"],
)
def test_a_server_that_drips_meets_the_deadline(site, fetch, opening, drip):
    site.pages["/"] = endless(site, opening, drip, 0.02)
    failed = fetch(site.origin + "/", limits={"total_seconds": 0.3}, obey_robots=False)
    assert failed.cause is Cause.TIMEOUT


def test_an_endless_body_stops_at_the_limit(site, fetch):
    site.pages["/"] = endless(site, OK + b"\r\n", b"x" * 2**16, 0)
    failed = fetch(site.origin + "/")
    assert failed.cause is Cause.TOO_LARGE
    assert "20 MB" in failed.message


def test_a_body_of_exactly_the_limit_is_accepted(site, fetch):
    site.pages["/"] = b"x" * 1000
    assert len(fetch(site.origin + "/", limits={"body_bytes": 1000}).body) == 1000
    assert fetch(site.origin + "/", limits={"body_bytes": 999}).cause is Cause.TOO_LARGE


def test_a_compression_bomb_is_never_unpacked(site, fetch):
    site.pages["/"] = answer(gzip.compress(bytes(2**25), 1), headers={"Content-Encoding": "gzip"})
    tracemalloc.start()
    try:
        failed = fetch(site.origin + "/", limits={"body_bytes": 2**20})
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert failed.cause is Cause.TOO_LARGE
    assert peak < 2**23


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (b"HTTP/1.1 200 OK\r\nContent-Type: application/zip\r\n", Cause.NOT_A_PAGE),
        (OK + b"Content-Length: 9999999999\r\n", Cause.TOO_LARGE),
        (b"HTTP/1.1 302 Found\r\nLocation: /gone\r\n", Cause.MISSING),
    ],
    ids=["file", "huge", "redirect"],
)
def test_an_unwanted_body_is_not_waited_for(site, fetch, head, cause):
    site.pages["/"] = endless(site, head + b"\r\n", b"", 1)
    assert fetch(site.origin + "/").cause is cause


def test_a_bug_on_a_worker_costs_one_job(site, fetch_all):
    site.pages |= {"/a": redirect("/b"), "/b": "fine"}
    failed, reply = fetch_all(site.origin + "/a", site.origin + "/b", workers=1, veto=int)
    assert "ValueError" in failed.message
    assert reply.body == b"fine"


def test_a_reset_in_the_body_is_a_failure(site, fetch):
    def page(handler):
        handler.wfile.write(OK + b"\r\n<p>half")
        at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
        handler.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
        socket.close(handler.connection.detach())
        handler.close_connection = True

    site.pages["/"] = page
    assert "broke off" in fetch(site.origin + "/").message


def test_a_page_longer_than_announced_is_not_kept_in_part(site, fetch):
    site.pages["/cut"] = raw(OK + b"Content-Length: 7\r\n\r\n<p>half, and the rest</html>")
    site.pages["/whole"] = raw(OK + b"Content-Length: 10\r\n\r\n<p></html><p>Advertisement")
    assert "longer than the site said" in fetch(site.origin + "/cut").message
    assert fetch(site.origin + "/whole").body == b"<p></html>"


@pytest.mark.parametrize(
    "sent",
    [
        OK + b"Content-Length: 5\r\nContent-Length: 9\r\n\r\n123456789",
        OK + b"Transfer-Encoding: chunked\r\n\r\nnot a length\r\n",
        OK + b"X-More: 1\r\n" * 5000 + b"\r\n",
    ],
    ids=["two lengths", "chunks", "headers"],
)
def test_a_malformed_reply_is_a_failure_and_no_fault_of_ours(site, fetch, sent):
    site.pages["/"] = raw(sent)
    failed = fetch(site.origin + "/")
    assert failed.temporary and "fault in" not in failed.message


def test_a_host_that_stalls_in_its_handshake_holds_up_no_other(tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    with (
        socket.create_server(("127.0.0.1", 0)) as mute,
        Server(tls) as site,
        Downloader(delay=0, limits=Limits(connect_seconds=50)) as downloader,
    ):
        downloader.submit(Job(1, f"https://127.0.0.1:{mute.getsockname()[1]}/"))
        with mute.accept()[0] as stalled:
            assert stalled.recv(1)
            downloader.submit(Job(2, site.origin + "/"))
            assert [outcome.job.id for outcome in downloader.collect(20)] == [2]
