"""One page at a time in the real browser: what it comes to, and what it may not do."""

import re
import ssl
import subprocess
from itertools import pairwise
from types import SimpleNamespace

import pytest
import trustme

from forumspider_gui.crawl.fetching import Fetcher, Shelf
from forumspider_gui.crawl.scripts import builder, renderer, scripting
from forumspider_gui.crawl.scripts.built import shortfall_of
from forumspider_gui.net.client import USER_AGENT
from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Cause, Job
from forumspider_gui.store.facts import Scripts
from tests.crawl.scripts.app import SHELL, App, as_json, script
from tests.server import Server, answer

PUBLIC = "kites.invalid"
FILLED = 'app.innerHTML = "<p>Some words that were not here before.</p>";'


def build(fetcher, url):
    fetcher.submit(Job(1, url))
    while not (outcomes := fetcher.collect(1)):
        pass
    return outcomes[0].result


@pytest.fixture(scope="module")
def shared():
    """One browser for all. The public site is the same server, reached as a proxy."""
    with Server() as server:
        server.pages["/robots.txt"] = "User-agent: *\nDisallow: /forbidden"
        options = {"gateways": {PUBLIC: server.origin}, "seeds": [server.origin + "/"]}
        with (
            Downloader(delay=0, limits=Limits(retries=0), **options) as downloader,
            Fetcher(downloader, Shelf(), scripts=Scripts.AUTO) as fetcher,
        ):
            build(fetcher, server.origin + "/missing")
            yield server, fetcher


@pytest.fixture
def site(shared):
    server, fetcher = shared
    server.pages = {}
    server.log.clear()

    def show(code, origin=server.origin, prefix="", headers=None):
        page = SHELL.replace('<script defer src="/static/app.js"></script>', "")
        page += f"<script>/* fetch( */ {code}</script>"
        server.pages[f"{prefix}/page"] = answer(page, headers=headers)
        return build(fetcher, f"{origin}/page")

    return SimpleNamespace(server=server, fetcher=fetcher, show=show)


@pytest.mark.parametrize("way", ["window", "recycled", "pager"])
def test_every_post_is_kept_in_order_however_the_list_shows_them(site, way):
    App(site.server, way, [13])
    # Scripts are kept by their address, and each way has its own.
    site.server.pages[f"/{way}.js"] = site.server.pages["/static/app.js"]
    site.server.pages["/thread/1"] = SHELL.replace("/static/app.js", f"/{way}.js")

    reply = build(site.fetcher, site.server.origin + "/thread/1")

    assert re.findall(r"My kite (\d+)", reply.body.decode()) == [str(n) for n in range(100, 113)]
    assert (shortfall_of(reply.body), reply.validators) == ("", None)


def test_a_route_in_the_fragment_is_an_address_of_its_own(site):
    code = 'app.innerHTML = `<a href="#/t/2?a=1&b">The next page after ${location.hash}</a>`'
    [link] = re.findall(r'href="([^"]*fragment[^"]*)"', site.show(code).body.decode())
    address = link.replace("&amp;", "&")
    site.server.pages[address.removeprefix(site.server.origin)] = site.server.pages["/page"]

    assert b"after #/t/2?a=1&#38;b" in build(site.fetcher, address).body


def test_a_page_without_end_is_cut_short_and_says_so(site, monkeypatch):
    monkeypatch.setattr(scripting, "MOST_LOADS", 1)

    reply = site.show("""app.innerHTML = "<ul id=list></ul><button id=more>加载更多</button>";
        more.onclick = () => list.innerHTML += "<li>One more of ever so many</li>";""")

    assert "goes on past the limit" in shortfall_of(reply.body)


def test_robots_txt_holds_for_what_a_page_asks_for(site):
    empty = site.show('fetch("/forbidden/1").finally(() => app.innerText = "Oops")')
    partial = site.show(f"""{FILLED} app.innerHTML += "<button id=more>Load more</button>";
        more.onclick = () => fetch("/forbidden/2");""")

    assert empty.cause is Cause.ROBOTS
    assert "robots.txt forbids the rest" in shortfall_of(partial.body)
    assert set(site.server.log) == {"/page"}


def test_nothing_is_pressed_sent_or_loaded_but_to_read(site):
    reply = site.show("""
        app.innerHTML = `<p>Some words that were not here before.</p><img src="/image.png">
            <video src="/film.mp4" autoplay></video><iframe src="/frame"></iframe>
            <button onclick="fetch('/a')">Delete more posts</button>
            <button class="vote-up" onclick="fetch('/b')">Show more</button>
            <form action="/form"><button>Load more</button></form>
            <a id=file href="/file.zip" download>Load more</a>`;
        fetch("/logout"); fetch("/post/1", {method: "DELETE"}); navigator.sendBeacon("/beacon");
        fetch("/graphql", {method: "POST", body: '{"query": "mutation { like }"}'});
        open("/popup"); alert("Hello"); document.forms[0].submit(); file.click();
        if (confirm("Sure?") || prompt("Name?")) fetch("/c");""")

    assert b"Some words" in reply.body
    assert site.server.log == ["/page"]


def test_a_public_page_reaches_nothing_on_this_computer(site, tmp_path):
    secret = tmp_path / "secret.js"
    secret.write_text('app.innerHTML += "LEAKED"')
    with Server() as inner:
        site.server.pages[f"http://{PUBLIC}/bounce"] = answer(
            status=302, headers={"Location": f"{inner.origin}/redirected"}
        )
        reply = site.show(
            f"""{FILLED} fetch("{inner.origin}/data"); fetch("/bounce");
            new WebSocket("ws://{inner.host}/socket");
            for (const src of ["{inner.origin}/code.js", "{secret.as_uri()}"])
                document.head.append(Object.assign(document.createElement("script"), {{src}}));
            setTimeout(() => location = "{inner.origin}/page", 100);""",
            origin=f"http://{PUBLIC}",
            prefix=f"http://{PUBLIC}",
        )

    assert f"http://{PUBLIC}/bounce" in site.server.log
    assert inner.log == [] and b"Some words" in reply.body and b"LEAKED" not in reply.body


def test_a_page_that_hangs_costs_only_itself(site, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(builder, "STALLED_SECONDS", 0.2)
        patch.setattr(builder, "GRACE_SECONDS", 0.1)
        hung = site.show("while (true);")

    assert hung.temporary and "hung or crashed" in hung.message
    assert b"Some words" in site.show(FILLED).body


def test_requests_go_out_as_the_crawls_own_at_its_pace(tmp_path, monkeypatch):
    authority, tls, heard = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    starts = []
    monkeypatch.setattr(
        "forumspider_gui.net.pace.Pace.start",
        lambda pace, now: (starts.append(now), setattr(pace, "_last_start", now)),
    )

    def query(handler):
        body = handler.rfile.read(int(handler.headers["Content-Length"]))
        heard.append((handler.headers["User-Agent"], handler.headers["Cookie"], body))
        as_json("Words that only a member is shown.")(handler)

    monkeypatch.setattr("tests.server.Handler.do_POST", query, raising=False)
    with (
        Server(tls) as server,
        Downloader(delay=0.2, obey_robots=False) as downloader,
        Fetcher(downloader, Shelf(), scripts=Scripts.AUTO) as fetcher,
    ):
        server.pages["/"] = answer(SHELL, headers={"Set-Cookie": "member=ann; HttpOnly"})
        server.pages["/static/app.js"] = script("""document.cookie = "theme=dark";
            for (const body of ["1", "2"]) fetch("/graphql", {method: "POST", body})
                .then(reply => reply.json())
                .then(words => app.innerText = words + document.cookie);""")
        reply = build(fetcher, server.origin + "/")

    assert b"only a member is shown.theme=dark<" in reply.body
    assert sorted(heard) == [(USER_AGENT, "theme=dark; member=ann", body) for body in (b"1", b"2")]
    assert len(starts) == 4 and all(b - a >= 0.199 for a, b in pairwise(starts))


def test_the_renderer_ends_when_its_crawl_has_gone():
    assert subprocess.run(renderer.command(), input=b"", capture_output=True).returncode == 0
