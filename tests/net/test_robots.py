"""robots.txt is obeyed as RFC 9309 says."""

import time
from functools import partial
from types import SimpleNamespace

import pytest

from forumspider_gui.net import robots
from forumspider_gui.net.outcome import Cause
from tests.server import answer, redirect

CLOSED = "User-agent: *\nDisallow: /\n"


def test_rules_are_fetched_once_and_closed_pages_never(site, fetch_all):
    site.pages["/robots.txt"] = "\ufeffUser-agent: *\nDisallow: /*?do=\nDisallow: /a\nAllow: /a/b"
    site.pages["/a/b"] = "open"
    first, second, third = fetch_all(*(site.origin + path for path in ("/a", "/a/b", "/t?do=x")))
    assert (first.cause, second.body, third.cause) == (Cause.ROBOTS, b"open", Cause.ROBOTS)
    assert "robots.txt" in first.message
    assert not first.temporary
    assert site.log == ["/robots.txt", "/a/b"]


def test_our_own_group_wins_and_that_of_another_spider_is_not_ours():
    assert robots.Rules(CLOSED + "User-agent: forumspider\nAllow: /").allow("http://a.example/")
    assert robots.Rules("User-agent: spider\nDisallow: /").allow("http://a.example/")


def test_the_rules_can_be_lifted(site, fetch):
    site.pages |= {"/robots.txt": CLOSED, "/": "open"}
    assert fetch(site.origin + "/", obey_robots=False).body == b"open"
    assert site.log == ["/"]


@pytest.mark.parametrize(
    "page", [answer(CLOSED, 403), answer(CLOSED, 404), redirect("/robots.txt"), answer()]
)
def test_rules_that_are_unavailable_allow_everything(site, fetch, page):
    site.pages |= {"/robots.txt": page, "/": "open"}
    assert fetch(site.origin + "/").body == b"open"


@pytest.mark.parametrize("status", [500, 503, 429])
def test_rules_that_are_unreachable_mean_not_now(site, fetch_all, status):
    def page(handler):
        handler.reply(status=status if len(site.log) == 1 else 404)

    site.pages |= {"/robots.txt": page, "/": "open"}
    once = {"retries": 0, "busy_retries": 0}
    failed, reply = fetch_all(site.origin + "/", site.origin + "/", limits=once)
    assert (failed.temporary, failed.url, reply.body) == (True, site.origin + "/", b"open")
    assert site.log == ["/robots.txt", "/robots.txt", "/"]


def test_rules_are_followed_to_another_host(site, other, fetch):
    site.pages["/robots.txt"] = redirect(other.origin + "/robots.txt")
    other.pages["/robots.txt"] = CLOSED
    assert fetch(site.origin + "/", veto=lambda url: "another site").cause is Cause.ROBOTS


def test_the_start_of_a_huge_file_is_obeyed(site, fetch):
    site.pages["/robots.txt"] = CLOSED + ("#" * 999 + "\n") * 1000
    assert fetch(site.origin + "/").cause is Cause.ROBOTS


def test_rules_are_fetched_again_after_a_day(site, fetch_all, monkeypatch):
    monkeypatch.setattr(robots.Rules, "fresh", property(lambda rules: site.log[-1] != "/"))
    fetch_all(site.origin + "/", site.origin + "/")
    assert site.log == ["/robots.txt", "/", "/robots.txt", "/"]


def test_the_day_is_counted_by_a_clock_that_runs_through_a_sleep(monkeypatch):
    rules, read_at = robots.Rules(""), time.time()
    for hours, is_fresh in ((23, True), (25, False)):
        monkeypatch.setattr(
            robots, "time", SimpleNamespace(time=partial(sum, [read_at, hours * 3600]))
        )
        assert rules.fresh == is_fresh


@pytest.mark.parametrize("delay", ["inf", "nan", "-5", "soon"])
def test_a_senseless_crawl_delay_is_none(delay):
    assert robots.Rules(f"User-agent: *\nCrawl-delay: {delay}").crawl_delay == 0


@pytest.mark.parametrize(
    ("rules", "path", "is_open"),
    [
        ("Disallow: /a\nAllow: /a", "/a", True),
        ("Disallow: /*.gif$", "/a.gif?b", True),
        ("Disallow: /A", "/a", True),
        ("Disallow: /版", "/%E7%89%88", False),
        ("Disallow: /%62az", "/baz", False),
        ("Disallow: /a\n\nUser-agent: *\nDisallow: /b # joined", "/b", False),
        ("Disallow: /" + "*a" * 40 + "b$", "/" + "a" * 900, True),
    ],
    ids=["tie", "end", "case", "utf-8", "escape", "groups", "wildcards"],
)
def test_paths_are_matched_as_the_rfc_says(rules, path, is_open):
    assert robots.Rules(f"User-agent: *\n{rules}").allow("http://a.example" + path) == is_open
