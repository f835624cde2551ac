"""Conditional requests."""

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Failure, Job, Validators
from tests.server import answer, redirect

EARLIER, SENT = "Mon, 01 Apr 2024 10:00:00 GMT", "Mon, 01 Apr 2024 12:00:00 GMT"


def get(url, known=None):
    with Downloader(delay=0, obey_robots=False, limits=Limits(retries=0)) as downloader:
        downloader.submit(Job(1, url, validators=known))
        [outcome] = downloader.collect(30)
    return outcome.result


def test_they_go_back_only_to_the_address_that_gave_them(site):
    asked = []

    def moved(handler):
        asked.append(handler.headers["If-None-Match"])
        redirect("/new")(handler)

    def page(handler):
        asked.append((handler.headers["If-None-Match"], handler.headers["If-Modified-Since"]))
        status, body = (304, b"") if asked[-1][0] else (200, "<p>Hello</p>")
        handler.reply(body, status, {"ETag": 'W/"1"', "Last-Modified": EARLIER})

    site.pages |= {"/old": moved, "/new": page}
    first = get(site.origin + "/old")
    again = get(site.origin + "/old", first.validators)
    assert asked == [None, (None, None), None, ('W/"1"', EARLIER)]
    assert (first.is_unchanged, again.is_unchanged) == (False, True)
    assert again.validators == Validators(site.origin + "/new", 'W/"1"', EARLIER)


@pytest.mark.parametrize(
    "fields", [{"Last-Modified": SENT}, {"Last-Modified": "soon"}, {"ETag": "x" * 600}]
)
def test_those_that_prove_nothing_are_not_kept(site, fields):
    site.pages["/"] = answer("<p>Hello</p>", headers={"Date": SENT, **fields})
    assert get(site.origin + "/").validators is None


def test_not_modified_is_a_failure_if_it_was_not_asked_about(site):
    site.pages["/"] = answer(status=304)
    assert isinstance(get(site.origin + "/"), Failure)
