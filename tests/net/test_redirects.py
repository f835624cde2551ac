"""Each hop of a redirect is checked like an address of its own."""

from urllib.parse import quote

import pytest

from forumspider_gui.net.outcome import Cause
from tests.server import redirect


def test_a_reply_tells_the_way_it_came(site, other, fetch):
    site.pages |= {"/a": redirect("b", 301), "/b": redirect(other.origin + "/c#p1", 307)}
    other.pages["/c"] = "here"
    reply = fetch(site.origin + "/a")
    assert (reply.url, reply.body) == (other.origin + "/c", b"here")
    assert reply.redirects == (site.origin + "/a", site.origin + "/b")


def test_a_redirect_to_a_link_that_acts_is_never_requested(site, fetch):
    site.pages |= {"/a": redirect("/b"), "/b": redirect("/logout")}
    failed = fetch(site.origin + "/a", veto=lambda url: "it signs out" if "logout" in url else None)
    assert (failed.cause, failed.url) == (Cause.VETOED, site.origin + "/logout")
    assert "it signs out" in failed.message
    assert "/logout" not in site.log


def test_the_robots_txt_of_the_target_is_obeyed(site, other, fetch):
    site.pages["/"] = redirect(other.origin + "/private")
    other.pages["/robots.txt"] = "User-agent: *\nDisallow: /private"
    assert fetch(site.origin + "/").cause is Cause.ROBOTS
    assert other.log == ["/robots.txt"]


def test_ten_redirects_are_followed_and_eleven_are_not(site, fetch):
    site.pages |= {f"/{hops}": redirect(f"/{hops - 1}") for hops in range(1, 12)} | {"/0": "end"}
    assert fetch(site.origin + "/10").body == b"end"
    assert fetch(site.origin + "/11").cause is Cause.REDIRECTS


def test_a_page_may_redirect_to_itself_to_set_a_cookie(site, fetch):
    def page(handler):
        if handler.headers["Cookie"] == "ok=1":
            return "welcome"
        return handler.reply(status=302, headers={"Location": "/", "Set-Cookie": "ok=1"})

    site.pages["/"] = page
    assert fetch(site.origin + "/").body == b"welcome"


@pytest.mark.parametrize("codec", ["utf-8", "gbk"])
def test_a_location_in_raw_chinese_goes_back_as_the_same_bytes(site, fetch, codec):
    path = "/公告/你".encode(codec)  # in UTF-8 it holds 0x85 and 0xA0, Latin-1's white space
    site.pages |= {"/": redirect(path.decode("latin-1")), quote(path): "found"}
    assert fetch(site.origin + "/").body == b"found"


@pytest.mark.parametrize("target", ["file:///no-such-file", "javascript:go()", "http://[bad"])
def test_a_redirect_off_the_web_is_refused(site, fetch, target):
    site.pages["/"] = redirect(target)
    assert "not a web address" in fetch(site.origin + "/").message
