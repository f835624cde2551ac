"""An address collects what it names: all of it, once, and in order."""

import pytest

from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.net.client import Client
from forumspider_gui.net.failures import failure
from forumspider_gui.net.outcome import Cause
from forumspider_gui.store.facts import Sort, Why
from forumspider_gui.store.reader import Reader
from tests.crawl.living import frame
from tests.server import redirect


def test_a_forum_is_collected_whole_with_one_fetch_a_page(forum):
    ending = forum.crawl(workers=4)
    assert forum.held() == forum.truth()
    assert sorted(forum.fetched) == sorted(forum.publish())
    assert ending.message == "Finished with 48 posts in 13 threads."


@pytest.mark.parametrize("page", ["", "?page=3"])
def test_any_page_of_a_board_collects_it_with_its_sub_board(forum, page):
    forum.crawl(forum.cameras.path + page)
    assert forum.held() == forum.truth(forum.cameras, forum.lenses)


@pytest.mark.parametrize("page", ["", "?page=3", "?page=4"])
def test_any_page_of_a_thread_collects_that_thread(forum, page):
    forum.crawl(forum.long.path + page)
    assert forum.held() == forum.truth(forum.long)
    assert len(forum.fetched) == 4


def test_a_thread_of_one_post_is_collected(forum):
    forum.crawl(forum.single.path)
    assert forum.held() == forum.truth(forum.single)


@pytest.mark.parametrize("workers", [1, 4])
@pytest.mark.parametrize("step", [1, -1])
def test_overlapping_seeds_double_nothing(forum, workers, step):
    long, board = forum.long.path, forum.cameras.path
    seeds = ["/", board + "?page=3", board, long + "?page=4", long + "?page=2", long]
    forum.crawl(*seeds[::step], workers=workers)
    assert forum.held() == forum.truth()
    with Reader(forum.path) as reader:
        assert sorted(line.title for line in reader.boards()) == ["Cameras", "Cooking", "Lenses"]


def test_a_forum_added_later_takes_in_the_thread_already_held(forum):
    forum.crawl(forum.long.path + "?page=2")
    forum.crawl("/")
    assert forum.held() == forum.truth()


def test_a_portals_menu_leads_to_its_forum(forum):
    menu = '<nav><a href="/shop">Shop</a> <a href="/forum/">Forum</a></nav>'
    forum.instead = {"/forum/": forum.publish()["/"], "/": f"<body>{menu}<p>Welcome.</p></body>"}
    forum.crawl()
    assert forum.held() == forum.truth()
    assert "/shop" not in forum.fetched


def test_a_seed_that_redirects_to_another_seed_makes_one_board(forum):
    forum.instead["/old"] = redirect(forum.cooking.path, 301)
    forum.crawl("/old", forum.cooking.path)
    assert forum.held() == forum.truth(forum.cooking)
    assert forum.query("SELECT title FROM boards") == [("Cooking",)]


def test_a_page_that_is_no_forum_is_called_so(forum):
    forum.instead["/about"] = frame("About us", "<p>We like cameras.</p>")
    prepare(forum.path, forum.server.origin + "/about", mode=Sort.FORUM)
    ending = forum.crawl("/about")
    assert ending.why is Why.FAILED and "No forum was found" in ending.message


@pytest.fixture
def schemes(forum, monkeypatch):
    """The schemes on which forum.test answers. Every request goes to the loopback server."""
    answering, get = set(), Client.get

    def stub(client, url, job, seconds, page):
        scheme, _, path = url.partition("://forum.test")
        if path and scheme not in answering:
            return failure(url, Cause.CONNECTION, "was refused")
        assert path or url.startswith(forum.server.origin)
        client._guard.trust(forum.server.origin)
        return get(client, forum.server.origin + path if path else url, job, seconds)

    monkeypatch.setattr(Client, "get", stub)
    forum.publish()
    prepare(forum.path, "forum.test/board/2", delay=0)
    return answering


def test_a_seed_without_a_scheme_falls_back_to_http(forum, schemes):
    schemes.add("http")
    assert run(forum.path).why is Why.FINISHED
    assert forum.held() == forum.truth(forum.cooking)


def test_an_outage_does_not_move_a_seed_to_http_for_good(forum, schemes):
    assert run(forum.path).why is Why.FAILED
    schemes.add("https")
    assert run(forum.path).why is Why.FINISHED
