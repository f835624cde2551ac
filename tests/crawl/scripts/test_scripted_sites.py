"""Whole crawls of sites that are empty without their scripts."""

import json
import sys

import psutil
import pytest

from forumspider_gui.api import read_table
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.crawl.scripts.builder import NO_BROWSER
from forumspider_gui.store.facts import Scripts, Sort, Sweep, Why
from tests.crawl.discourse.board import Routes
from tests.crawl.scripts.app import SHELL, App, as_json, script


@pytest.fixture
def no_browser(monkeypatch):
    """Each try at starting one is noted, and fails."""
    tries = []

    def command():
        tries.append(1)
        return [sys.executable, "-c", ""]

    monkeypatch.setattr("forumspider_gui.crawl.scripts.renderer.command", command)
    return tries


def held(path):
    return sorted((row["author"], row["text"]) for row in read_table(path))


def test_a_forum_with_load_more_is_read_whole_and_kept_up_to_date(forum):
    app, before = App(forum.server, "button", [12, 3]), set(psutil.Process().children())
    prepare(forum.path, forum.server.origin + "/", delay=0)

    assert run(forum.path).message == "Finished with 15 posts in 2 threads."
    assert held(forum.path) == app.truth()
    assert forum.server.log.count("/static/app.js") == 1
    assert set(psutil.Process().children()) <= before

    app.reply(1)

    assert run(forum.path, revisit=Sweep.LISTS).message.endswith("Found 1 new post.")
    assert held(forum.path) == app.truth()


def test_a_thread_that_is_cut_short_says_so_and_loses_no_post(forum):
    app = App(forum.server, "scroll", [12])
    prepare(forum.path, forum.server.origin + "/thread/1", delay=0, mode=Sort.FORUM)
    run(forum.path)
    forum.server.pages["/api/thread/1?page=1"] = lambda handler: handler.reply(status=500)

    ending = run(forum.path, revisit=Sweep.FULL)

    assert ending.why is Why.FAILED
    assert ending.message.startswith(f"Only part of {forum.server.origin}/thread/1 was read")
    assert held(forum.path) == app.truth()
    assert list(read_table(forum.path, "changes")) == []


def test_a_product_is_read_in_a_shop_built_by_scripts(forum):
    product = {"@type": "Product", "name": "Box kite"}
    product["offers"] = {"@type": "Offer", "price": "19.90", "priceCurrency": "EUR"}
    declared = f'<script type="application/ld+json">{json.dumps(product)}</script>'
    words = '<h1>Box kite</h1><p class="price">€19.90</p><button>Add to cart</button><p>In stock'
    forum.server.pages = Routes(lambda path: SHELL if path == "/product/7" else None)
    forum.server.pages["/api"] = as_json(declared + words)
    forum.server.pages["/static/app.js"] = script(
        'fetch("/api").then(reply => reply.json()).then(html => app.innerHTML = html)'
    )
    prepare(forum.path, forum.server.origin + "/product/7", delay=0)

    run(forum.path)

    [row] = read_table(forum.path, "products")
    assert (row["name"], row["price"]) == ("Box kite", "19.90")


def test_without_a_browser_the_crawl_says_so_and_the_page_waits(forum, no_browser):
    App(forum.server, "button", [3])
    prepare(forum.path, forum.server.origin + "/", delay=0)

    assert run(forum.path).message == NO_BROWSER
    assert run(forum.path).message == NO_BROWSER
    assert len(no_browser) == 2


def test_never_starts_no_browser(forum, no_browser):
    App(forum.server, "button", [3])
    prepare(forum.path, forum.server.origin + "/", delay=0, mode=Sort.FORUM, scripts=Scripts.NEVER)

    assert run(forum.path).why is Why.FAILED
    assert (no_browser, forum.server.log) == ([], ["/robots.txt", "/"])


def test_a_site_that_only_has_scripts_starts_no_browser(forum, no_browser):
    forum.publish()
    for path, page in forum.server.pages.items():
        forum.server.pages[path] = page.replace("</head>", '<script src="/a.js"></script></head>')
    prepare(forum.path, forum.server.origin + "/", delay=0)

    assert run(forum.path).why is Why.FINISHED
    assert no_browser == [] and "/a.js" not in forum.server.log
