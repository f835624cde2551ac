"""Sites mislead, repeat themselves and break down. Nothing is lost without a word."""

import subprocess
import sys
import threading

import pytest

from forumspider_gui.crawl.forum import sites
from forumspider_gui.crawl.run import prepare
from forumspider_gui.store.facts import Sweep, Why
from tests.crawl.living import Board, frame, table
from tests.server import answer, redirect

CAPTCHA = "<title>Just a moment</title><p>Verify that you are human.</p>"


def hang_up(handler):
    handler.close_connection = True


def with_next(page, path):
    return page.replace("</main>", f'<div class="pager"><a href="{path}">Next</a></div></main>')


def test_logging_out_is_not_followed_through_a_redirect(forum):
    forum.instead[forum.single.path] = redirect("/account?action=logout")
    forum.crawl()
    assert not [path for path in forum.fetched if "logout" in path]


@pytest.mark.parametrize("title", ["Report", "Logout"])
def test_a_thread_named_like_an_action_is_collected(forum, monkeypatch, title):
    monkeypatch.setattr(type(forum.long), "path", property(lambda t: f"/t/{t.id}/{t.title[:6]}"))
    for board in forum.boards:
        for thread in board.threads:
            thread.title = thread.title.replace(" ", "")
    forum.long.title = title
    forum.crawl(forum.cameras.path)
    assert forum.held() == forum.truth(forum.cameras, forum.lenses)


@pytest.mark.parametrize("max_pages", [None, 1])
def test_a_last_page_that_repeats_for_ever_ends_the_thread(forum, max_pages):
    forum.ids = forum.date_format = None
    thread = forum.cooking.threads[0]
    page = forum.publish()[thread.path]
    paths = [thread.path, *(f"{thread.path}?page={n}" for n in range(2, 30))]
    forum.instead = {path: with_next(page, paths[n + 1]) for n, path in enumerate(paths[:-1])}
    endings = [forum.crawl(thread.path, max_pages=max_pages).why for _ in range(2)]
    assert endings[-1] is Why.FINISHED
    assert forum.held() == forum.truth(thread)
    assert forum.query("SELECT paging_end FROM threads") == [("page 2 repeats an earlier page",)]


@pytest.mark.parametrize("way_on", ["pager", "rows"])
def test_an_endless_calendar_is_given_up(forum, way_on):
    forum.top.append(Board(9, "Calendar", []))
    for n in range(1, 200):
        if way_on == "pager":
            days = [(f"/day/{n * 3 + d}", f"Events of day {n * 3 + d}", 0) for d in range(3)]
            page = with_next(frame("Calendar", table("Day", days)), f"/board/9?page={n + 1}")
            forum.instead |= {path: frame(title, "<p>None.</p>") for path, title, _ in days}
            forum.instead[f"/board/9?page={n}" if n > 1 else "/board/9"] = page
        else:
            months = [(f"/month/{n + d}", f"Events of month {n + d}", 0) for d in (1, 2)]
            page = frame(f"Events of month {n}", table("Month", months))
            forum.instead[f"/month/{n}" if n > 1 else "/board/9"] = page
    assert forum.crawl(max_pages=60).why is Why.FINISHED
    assert forum.held() == forum.truth()


def test_a_pager_with_gaps_and_no_next_is_walked_to_its_end(forum):
    forum.long.posts += [forum.post() for _ in range(24)]
    forum.crawl(forum.long.path)
    assert forum.held() == forum.truth(forum.long)
    assert forum.query("SELECT paging_end FROM threads") == [("the last page was reached",)]


def test_one_broken_page_does_not_cost_the_pages_after_it(forum):
    forum.instead[forum.long.path + "?page=2"] = answer(status=500)
    ending = forum.crawl()
    assert len(forum.rows()) == 48 - 4
    assert "1 page could not be read" in ending.message
    assert "counts more posts than were found in 1 thread" in ending.message
    forum.instead.clear()
    forum.crawl()
    assert forum.held() == forum.truth()


def test_a_next_link_to_another_thread_mixes_nothing_and_loses_nothing(forum):
    first, last = forum.cameras.threads[2], forum.cameras.threads[-1]
    forum.instead[first.path] = forum.publish()[first.path].replace(
        "</main>",
        f'<div class="pager"><a rel="next" href="/thread/{last.id}">Next</a></div></main>',
    )
    forum.instead[f"/thread/{last.id}"] = forum.publish()[last.path]
    forum.crawl()
    assert forum.held() == forum.truth()


@pytest.mark.parametrize(
    ("wall", "said"),
    [
        (frame("Notice", "<p>You must be logged in to view this topic.</p>"), "signed in"),
        (CAPTCHA, "a person"),
        (frame("Notice", "<p>The requested topic does not exist.</p>"), "does not exist"),
    ],
    ids=["login", "captcha", "gone"],
)
def test_a_wall_with_status_200_is_named_and_not_saved(forum, wall, said):
    forum.instead[forum.single.path] = wall
    assert said in forum.crawl().message
    assert len(forum.rows()) == 47
    forum.instead.clear()
    forum.crawl(revisit=Sweep.FULL if said == "does not exist" else None)
    assert forum.held() == forum.truth()


def test_a_private_board_does_not_hide_the_public_ones(forum):
    private = Board(8, "Staff", [forum.thread(1) for _ in range(14)])
    truth = forum.truth(forum.cooking)
    forum.top = [private, forum.cooking]
    rows = table("Topic", [(t.path, t.title, 0) for t in private.threads])
    forum.instead = {t.path: frame("Notice", "<p>Members only.</p>") for t in private.threads}
    forum.instead[private.path] = frame("Staff", rows)
    forum.crawl()
    assert forum.held() == truth


@pytest.mark.parametrize(
    "trouble",
    [hang_up, answer(status=502), answer(status=503), CAPTCHA, redirect("/closed"), redirect("/")],
    ids=["down", "502", "503", "captcha", "notice", "home"],
)
def test_a_host_that_fails_mid_crawl_is_not_called_complete_and_can_be_continued(forum, trouble):
    forum.crawl(max_pages=6)
    forum.instead = dict.fromkeys(set(forum.publish()) - {"/"}, trouble)
    forum.instead["/closed"] = frame("Back soon", "<p>We are moving servers.</p>")
    ending = forum.crawl()
    assert ending.why is Why.FAILED or "could not be read" in ending.message
    forum.instead.clear()
    assert forum.crawl().message == "Finished with 48 posts in 13 threads."
    assert forum.held() == forum.truth()


def test_a_connection_lost_on_the_last_page_is_not_finished(forum):
    forum.instead[forum.long.path + "?page=4"] = hang_up
    ending = forum.crawl(forum.long.path)
    assert ending.why is Why.FAILED and "continue" in ending.message


def test_pages_that_always_fail_do_not_hold_up_the_rest(forum):
    broken = [*forum.cameras.threads[:3], *forum.cooking.threads, *forum.lenses.threads]
    forum.instead = {thread.path: hang_up for thread in broken}
    for _ in range(3):
        forum.crawl()
    assert forum.held() == forum.truth(*forum.cameras.threads[3:])


def test_a_fault_in_reading_costs_one_page(forum, monkeypatch):
    read_page = sites.read_page

    def faulty(body, url, *rest, **options):
        assert not url.endswith(forum.single.path)
        return read_page(body, url, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sites, "read_page", faulty)
        assert "1 page could not be read" in forum.crawl().message
    assert len(forum.rows()) == 47
    forum.crawl()
    assert forum.held() == forum.truth()


def test_a_killed_crawl_continues_to_the_same_result(forum):
    reached = threading.Event()
    forum.instead[forum.long.path + "?page=3"] = lambda _: reached.set()
    forum.publish()
    prepare(forum.path, forum.server.origin, delay=0)
    script = "import sys, forumspider_gui; forumspider_gui.run_crawl(sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", script, forum.path]) as process:
        reached.wait(30)
        process.kill()
    forum.instead.clear()
    assert forum.crawl().why is Why.FINISHED
    assert forum.held() == forum.truth()
    assert forum.long.path not in forum.fetched
