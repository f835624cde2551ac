"""The feed has what the site changed, and nothing that only befell the crawl."""

import re
from datetime import timedelta

import pytest

from forumspider_gui.store.facts import Sweep
from tests.crawl.living import frame
from tests.server import answer

TROUBLES = {
    "502": answer(status=502),
    "404": answer(status=404),
    "login": frame("Notice", "<p>You must be logged in to view this topic.</p>"),
    "captcha": "<title>Just a moment</title><p>Verify that you are human.</p>",
}


@pytest.fixture
def small(busy):
    busy.crawl(busy.cooking.path)
    return busy


def test_each_kind_of_change_has_its_old_and_new_and_nothing_is_lost(small):
    first, second, third = small.cooking.threads
    old, deleted = first.posts[1].text, second.posts.pop(2).text
    first.posts[1].text += " Edit: solved."
    reply, thread = small.reply(third), small.thread(1)
    small.cooking.threads.append(thread)
    assert small.check(Sweep.FULL).message.endswith(
        "Found 1 new thread, 1 new post, 1 edited post, 1 deleted post."
    )
    assert set(small.changes()) == {
        ("new_thread", None, thread.posts[0].text),
        ("new_post", None, reply.text),
        ("edited_post", old, first.posts[1].text),
        ("deleted_post", deleted, None),
    }
    assert [row["text"] for row in small.rows() if row["deleted"]] == [deleted]
    assert small.check(Sweep.FULL).message.endswith("Found no change.")


@pytest.mark.parametrize("sweep", [None, Sweep.LISTS])
def test_a_first_crawl_raises_none_however_it_is_finished(busy, sweep):
    busy.instead[busy.long.path + "?page=2"] = answer(status=502)
    busy.crawl(busy.long.path, busy.cameras.path, max_pages=7)
    busy.instead.clear()
    busy.crawl(revisit=sweep)
    assert (busy.held(), busy.changes()) == (busy.truth(busy.cameras), [])


def test_a_better_reading_and_a_counter_in_the_text_raise_none(busy):
    busy.head, busy.ids = '<link rel="stylesheet" href="/theme.css">', None
    for post in busy.long.posts:
        post.text = post.text.replace(" ", f'<span class="x7">zq8{post.id}</span> ', 1)
    post.text += " map.zip (Downloads: 7)"
    busy.instead["/theme.css"] = answer(status=500)
    busy.crawl(busy.long.path)
    busy.instead["/theme.css"] = ".x7 { display: none }"
    post.text = post.text.replace("Downloads: 7", "Downloads: 12")
    busy.check(Sweep.FULL)
    assert "zq8" not in str(busy.held())
    assert busy.changes() == []
    assert busy.query("SELECT * FROM visits WHERE sight = 'changed'") == []


def test_with_keywords_only_kept_threads_raise_any(busy):
    busy.crawl(busy.cooking.path, keywords="tripod")
    busy.reply(busy.cooking.threads[0])
    busy.cooking.threads[1].posts.append(wanted := busy.post("Does anybody own a tripod?"))
    busy.check()
    assert busy.changes() == [("new_post", None, wanted.text)]


def test_an_old_thread_moved_in_is_no_new_thread(small):
    small.cooking.threads.append(old := small.thread(2))
    for post in old.posts:
        post.date -= timedelta(days=400)
    reply = small.reply(old)
    small.check()
    assert small.changes() == [("new_post", None, reply.text)]


@pytest.mark.parametrize(
    ("trouble", "part"),
    [("502", "/"), ("404", "/"), ("404", "/thread"), ("login", "/thread"), ("captcha", "/")],
)
def test_an_outage_or_a_wall_deletes_nothing_and_raises_nothing(small, trouble, part):
    small.instead = {path: TROUBLES[trouble] for path in small.publish() if path.startswith(part)}
    for _ in range(2):
        assert "could not be checked" in small.check(Sweep.FULL).message
    later = small.query("SELECT DISTINCT sight FROM visits WHERE link_id > 1 AND sight != 'first'")
    assert later == ([] if trouble == "captcha" else [("unchecked",)])  # it pauses the host
    small.instead.clear()
    assert small.check().message == "Finished with 10 posts in 3 threads. Found no change."
    assert (small.standing(), small.changes()) == (small.truth(small.cooking), [])


def test_a_closure_notice_laid_out_as_a_thread_replaces_nothing(small):
    truth, notice = small.truth(small.cooking), small.publish()[small.cameras.threads[0].path]
    small.instead = {thread.path: notice for thread in small.cooking.threads}
    assert small.check(Sweep.FULL).message.endswith("no change; 3 pages could not be checked.")
    assert small.standing() == truth


def test_a_pager_that_goes_missing_deletes_nothing(busy):
    thread = busy.cooking.threads[1]
    busy.crawl(thread.path)
    busy.instead[thread.path] = re.sub(
        '<div class="pagination">.*?</div>', "", busy.publish()[thread.path]
    )
    busy.check(Sweep.FULL)
    assert (busy.standing(), busy.changes()) == (busy.truth(thread), [])


def test_a_thread_cut_to_its_first_post_for_guests_is_not_checked(small):
    thread = small.cooking.threads[0]
    replies, thread.posts = thread.posts[1:], thread.posts[:1]
    small.instead[thread.path] = small.publish()[thread.path]
    thread.posts += replies
    assert small.check(Sweep.FULL).message.endswith("no change; 1 page could not be checked.")
    assert small.standing() == small.truth(small.cooking)


def test_a_deleted_thread_stays_stored_and_can_come_back(small):
    truth, thread = small.truth(small.cooking), small.cooking.threads.pop(1)
    assert small.check().message.endswith("threads. Found 5 deleted posts.")
    assert (small.held(), small.standing()) == (truth, small.truth(small.cooking))
    small.cooking.threads.append(thread)
    assert small.check().message.endswith("threads. Found 5 new posts.")
    assert small.standing() == truth


def test_a_thread_that_is_only_unlisted_is_not_deleted(small):
    truth, pages = small.truth(small.cooking), small.publish()
    thread = small.cooking.threads.pop(0)
    small.instead[thread.path] = pages[thread.path]
    small.check()
    assert (small.standing(), small.changes()) == (truth, [])
