"""Each post is held once, whatever the site gives for ids and dates, and through recrawls."""

from dataclasses import replace
from datetime import timedelta

import pytest

from forumspider_gui.store.facts import Sweep, Why
from tests.crawl.living import Thread, frame
from tests.server import answer, redirect

MINUTES, DAYS = "%Y-%m-%d %H:%M", "%Y-%m-%d"
HABITS = [
    ("site", MINUTES),
    ("site", None),
    ("floor", DAYS),
    ("place", DAYS),
    ("place", None),
    (None, MINUTES),
    (None, None),
]


@pytest.fixture(params=HABITS, ids=str)
def any_forum(forum, request):
    forum.ids, forum.date_format = request.param
    return forum


def revisions(forum):
    return [text for (text,) in forum.query("SELECT text FROM revisions")]


def test_one_person_may_say_the_same_again_and_again(any_forum):
    forum, posts = any_forum, any_forum.long.posts
    for n in (1, 2, 5, 9):
        posts[n].author, posts[n].text = "dora", "Thanks a lot, that helped me."
    posts[7].author = posts[3].author
    for revisit in (None, Sweep.FULL):
        forum.crawl(forum.long.path, revisit=revisit)
        assert forum.held() == forum.truth(forum.long)
    assert not revisions(forum)


@pytest.mark.parametrize("page", ["", "?page=3"])
def test_an_opening_post_on_every_page_is_held_once(any_forum, page):
    forum = any_forum
    forum.repeats_opening = True
    for revisit in (None, Sweep.FULL):
        forum.crawl(forum.long.path + page, revisit=revisit)
        assert forum.held() == forum.truth(forum.long)


def test_replies_and_an_edit_are_taken_in_and_the_old_words_kept(any_forum):
    forum, edited = any_forum, any_forum.long.posts[5]
    forum.crawl(forum.long.path)
    before, old = [(post["id"], post["date"]) for post in forum.rows()], edited.text
    edited.text += " Edit: solved."
    forum.long.posts += [forum.post() for _ in range(7)]
    forum.now += timedelta(days=3)
    forum.recrawl()
    assert forum.held() == forum.truth(forum.long)
    assert [(post["id"], post["date"]) for post in forum.rows()][:14] == before
    assert revisions(forum) == [old]


def test_deletions_that_shift_the_pages_lose_double_and_reorder_nothing(any_forum):
    forum = any_forum
    forum.crawl(forum.long.path)
    forum.long.posts.append(forum.post())
    truth = forum.truth(forum.long)
    del forum.long.posts[9], forum.long.posts[1:3]
    for _ in range(2):
        forum.recrawl()
        assert forum.held() == truth
    assert not revisions(forum)


def test_a_clock_put_forward_doubles_nothing(forum):
    forum.ids = None
    forum.crawl(forum.long.path)
    for post in forum.long.posts:
        post.date += timedelta(hours=1)
    forum.recrawl()
    assert forum.held() == forum.truth(forum.long)


@pytest.mark.parametrize("ids", ["place", None])
def test_a_cross_post_is_a_thread_in_each_board(forum, ids):
    forum.ids, original = ids, forum.cooking.threads[0]
    forum.lenses.threads = [Thread(777, original.title, [replace(original.posts[0]), forum.post()])]
    forum.crawl()
    assert forum.held() == forum.truth()


@pytest.mark.parametrize("ids", ["site", None])
@pytest.mark.parametrize("redirects", [True, False])
def test_a_renamed_thread_stays_one_thread(forum, ids, redirects):
    forum.ids = ids
    forum.crawl(forum.cameras.path)
    old = forum.long.path
    forum.long.title = "Solved at last"
    forum.long.posts[0].text += " Edit: solved."
    forum.long.posts.append(forum.post())
    if redirects:
        forum.instead[old] = redirect(forum.long.path, 301)
    forum.recrawl()
    assert forum.held() == forum.truth(forum.cameras, forum.lenses)


def test_an_interrupted_recrawl_finds_new_and_moved_threads(forum):
    forum.crawl()
    forum.cameras.threads[:0] = [forum.cameras.threads.pop(), forum.thread(5), forum.thread(2)]
    forum.long.posts += [forum.post() for _ in range(4)]
    assert forum.recrawl(max_pages=6).why is Why.PAGE_LIMIT
    assert forum.crawl().why is Why.FINISHED
    assert forum.held() == forum.truth()
    assert len(forum.fetched) == len(set(forum.fetched))


def test_a_page_that_once_redirected_back_is_read_when_it_exists(forum):
    thread = forum.cooking.threads[0]
    second = thread.path + "?page=2"
    more = f'<div class="pager"><a href="{second}">Next</a></div></main>'
    page = forum.publish()[thread.path].replace("</main>", more)
    forum.instead = {thread.path: page, second: redirect(thread.path)}
    forum.crawl(thread.path)
    forum.instead.clear()
    thread.posts += [forum.post() for _ in range(3)]
    forum.recrawl()
    assert forum.held() == forum.truth(thread)


@pytest.mark.parametrize(
    "trouble",
    [answer(status=502), answer(status=404), frame("Back soon", "<p>We are moving servers.</p>")],
    ids=["502", "404", "notice"],
)
def test_an_outage_during_a_recrawl_loses_nothing_and_is_reported(forum, trouble):
    forum.crawl(forum.cooking.path)
    forum.instead = dict.fromkeys(forum.publish(), trouble)
    assert forum.recrawl().why is Why.FAILED
    assert forum.held() == forum.truth(forum.cooking)
    forum.instead.clear()
    forum.cooking.threads[1].posts.append(forum.post())
    assert forum.recrawl().message == "Finished with 11 posts in 3 threads. Found 1 new post."


@pytest.mark.parametrize("ids", ["site", None])
def test_settling_day_and_month_in_a_recrawl_corrects_dates_and_doubles_nothing(forum, ids):
    forum.ids, forum.date_format = ids, "%d/%m/%Y %H:%M"
    for post in forum.long.posts:
        post.date = post.date.replace(month=3, day=2)
    forum.crawl(forum.long.path)
    late = forum.post()
    late.date = late.date.replace(day=25)
    forum.long.posts += [forum.post(), forum.post(), late]
    dates, truth = [post.date.isoformat() for post in forum.long.posts], forum.truth(forum.long)
    del forum.long.posts[1]
    forum.long.posts.insert(-1, extra := forum.post())
    dates.insert(-1, extra.date.isoformat())
    truth[0][2].insert(-1, (extra.author, extra.text))
    forum.recrawl()
    assert forum.held() == truth
    assert [post["date"][:19] for post in forum.rows()] == dates


def test_reading_an_overtaken_page_again_does_not_undo_a_recrawl(forum):
    forum.ids, forum.head = None, '<link rel="stylesheet" href="/theme.css">'
    forum.instead["/theme.css"] = answer(status=500)
    forum.crawl(forum.long.path)
    forum.long.posts[-1].text += " Edit: solved."
    truth = forum.truth(forum.long)
    del forum.long.posts[2:4]
    forum.recrawl()
    forum.instead["/theme.css"] = ".x7 { display: none }"
    forum.crawl()
    assert forum.held() == truth


def test_a_thread_moved_to_another_board_is_filed_there(forum):
    forum.crawl()
    forum.cooking.threads.append(forum.cameras.threads.pop(0))
    forum.recrawl()
    assert forum.held() == forum.truth()
