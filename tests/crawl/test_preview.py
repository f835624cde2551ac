"""A preview says what a site is in a few pages, and its ticks hold for the crawl and after."""

from datetime import UTC, datetime

import pytest

from forumspider_gui.crawl.preview.estimate import estimate, pick_of
from forumspider_gui.crawl.preview.findings import Glimpse, Obstacle, Section
from forumspider_gui.crawl.preview.naming import site_name
from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.crawl.ticks import LEFT_OUT
from forumspider_gui.demo import SAMPLE_KEYWORDS, SAMPLE_LIBRARY_URLS
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.reading import read_page
from forumspider_gui.store.facts import Scripts, Sort, Sweep
from tests.crawl.living import Board, frame
from tests.crawl.previewing import addresses_of, glimpses
from tests.forums import build, serve
from tests.server import answer, redirect


def look(forum, path="/", **settings):
    forum.publish()
    [glimpse] = glimpses(forum.server.origin + path, **settings)
    return glimpse


def start_without(forum, *titles):
    glimpse = look(forum)
    pick = pick_of(glimpse, addresses_of(glimpse, *titles))
    prepare(forum.path, glimpse.address, delay=0, picks=[pick])


@pytest.mark.parametrize("skin", ["gbk", "panels", "timeago"])
def test_a_forum_shows_its_boards_its_posts_and_about_its_size(skin):
    forum = build(skin)
    with serve(forum) as site:
        [glimpse] = glimpses(site.origin + forum.start)
    assert glimpse.sort is Sort.FORUM and len(site.log) <= 4
    assert [each.title for each in glimpse.sections] == list(forum.boards)
    assert [each.items for each in glimpse.sections] == [25, 6, 1, 0]
    authors = {post.author for thread in forum.threads for post in thread.posts}
    assert glimpse.samples and {sample.title for sample in glimpse.samples} <= authors
    found = estimate([glimpse], (), delay=2, budget=0)
    assert found.pages == pytest.approx(forum.needed, rel=0.15)
    assert (found.seconds, found.is_floor) == (2 * found.pages, False)


def test_only_the_ticked_boards_are_collected_now_and_later(forum):
    start_without(forum, "Cooking")
    forum.crawl()
    assert forum.held() == forum.truth(forum.cameras, forum.lenses)
    assert [row["anchor"] for row in forum.rows("links") if row["reason"] == LEFT_OUT] == [
        "Cooking"
    ]
    forum.top.append(Board(4, "Newcomers", [forum.thread(2)]))
    forum.lenses.threads.append(forum.thread(2))
    for sweep in (Sweep.LISTS, Sweep.FULL):
        forum.crawl(revisit=sweep)
        assert forum.cooking.path not in forum.fetched
    assert forum.held() == forum.truth(forum.cameras, forum.lenses)


def test_a_thread_of_an_unticked_board_waits_until_that_board_is_added(forum):
    forum.cooking.threads.append(forum.single)  # it is listed in both, and lies in Cooking
    start_without(forum, "Cooking")
    forum.crawl()
    assert forum.single.title not in {title for _, title, _ in forum.held()}
    forum.crawl(forum.cooking.path)
    assert {title for _, title, _ in forum.held()} == {title for _, title, _ in forum.truth()}


def test_nothing_ticked_is_refused(forum):
    with pytest.raises(ForumSpiderError, match="Nothing is ticked"):
        start_without(forum, "Cameras", "Cooking")
    assert not forum.path.exists()


def test_a_forum_without_a_name_is_not_called_after_its_first_board():
    pages = {
        "/": "<title>Forum</title>",
        "/b/1": "<title>Cameras</title><h1>Cameras</h1>",
        "/t/1": "<title>Dust - Cameras</title><h1>Dust</h1>",
    }
    now = datetime.now(UTC)
    readings = [read_page(body.encode(), f"http://a.test{at}", now) for at, body in pages.items()]
    assert site_name(readings) == ""


def test_a_thread_is_previewed_alone(forum):
    glimpse = look(forum, forum.long.path)
    assert (glimpse.title, glimpse.part) == ("Hobby Forum", forum.long.title)
    assert (glimpse.pages, glimpse.sections) == (4, ())


@pytest.mark.parametrize(
    ("pages", "obstacle"),
    [
        ({"/robots.txt": "User-agent: *\nDisallow: /"}, Obstacle.ROBOTS),
        ({"/": frame("Sorry", "<p>Please log in to view this page.</p>")}, Obstacle.LOGIN),
        ({"/": redirect("/login"), "/login": answer(status=403)}, Obstacle.LOGIN),
        ({"/": frame("Wait", "<p>Verify that you are human.</p>")}, Obstacle.CAPTCHA),
        ({"/": answer(status=403)}, Obstacle.REFUSED),
        ({"/": "<div id=app></div><script src=app.js></script>"}, Obstacle.SCRIPTS),
        ({"/": answer(status=404)}, Obstacle.OTHER),
    ],
)
def test_what_bars_the_way_is_named(forum, pages, obstacle):
    forum.instead = pages
    glimpse = look(forum, scripts=Scripts.NEVER)
    assert [(each.obstacle, each.is_total) for each in glimpse.hindrances] == [(obstacle, True)]
    assert glimpse.is_complete and estimate([glimpse], (), delay=1, budget=0).is_floor


def test_a_members_board_and_a_crawl_delay_are_noticed(forum):
    forum.instead = {
        "/robots.txt": "User-agent: *\nCrawl-delay: 0.06",
        forum.cameras.path: frame("Sorry", "<p>Please log in to view this page.</p>"),
    }
    glimpse = look(forum)
    assert [(each.obstacle, each.is_total) for each in glimpse.hindrances] == [("login", False)]
    assert glimpse.samples and glimpse.crawl_delay == 0.06


def test_a_topics_pages_come_with_their_scores():
    [glimpse] = glimpses(*SAMPLE_LIBRARY_URLS, keywords=tuple(SAMPLE_KEYWORDS.split(", ")))
    scores = [sample.score for sample in glimpse.samples]
    assert glimpse.sort is Sort.TOPIC and scores[0] > scores[-1]
    assert estimate([glimpse], (), delay=1, budget=40).pages == 40


def test_the_estimate_follows_the_ticks_and_the_slowest_site():
    sections = Section("a", "A", pages=10), Section("b", "B")
    quick = Glimpse("x", sort=Sort.FORUM, sections=sections)
    slow = Glimpse("y", sort=Sort.FORUM, pages=5, crawl_delay=30)
    assert estimate([quick], (), delay=1, budget=0).is_floor
    found = estimate([quick, slow], {"b"}, delay=1, budget=0)
    assert (found.pages, found.seconds, found.is_floor) == (15, 150, False)


def test_a_chosen_encoding_overrules_the_pages_own(forum):
    page = "<meta charset=windows-1252><title>Ça</title><h1>Ça</h1><p>Ça va, ça va bien.</p>"
    forum.instead = {"/": answer(page.encode("cp1252"))}
    prepare(forum.path, forum.server.origin, encoding="windows-1251", delay=0)
    forum.publish()
    run(forum.path)
    assert [row["title"] for row in forum.rows("pages")] == ["Зa"]
