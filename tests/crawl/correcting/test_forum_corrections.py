import re

import pytest

from forumspider_gui.crawl.control import Control
from forumspider_gui.crawl.inspecting.stored import inspect_stored
from forumspider_gui.crawl.run import obey, run
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.page.pointing.correction import Role
from forumspider_gui.store.facts import Sort, Sweep, Why
from forumspider_gui.store.reader import Reader
from tests.crawl.correcting.sites import TOWNS, bare_thread, board, sponsored_forum, words, writer

WRITERS = [writer(thread, place) for thread in (1, 2, 3) for place in range(4)]
AUTHOR = "t=1", "Bertil", Role.AUTHOR


@pytest.fixture
def misread(server, user):
    user.crawl(sponsored_forum(server), Sort.FORUM)
    assert user.column("posts", "author")[0] == "MentorA"
    server.log.clear()
    return user.table("posts")


def test_corrections_reach_every_post_offline_and_are_undone_in_any_order(server, user, misread):
    assert user.extent(*AUTHOR).touched == 3
    user.point(*AUTHOR)
    user.point("t=2", "Buy our saws", Role.NOISE)
    user.point("t=1", "Turin", Role.COLUMN, "Town")
    assert user.column("posts", "author") == WRITERS
    assert user.column("posts", "text") == [words(t, n) for t in (1, 2, 3) for n in range(4)]
    assert [town or "" for town in user.column("posts", "my_Town")] == [
        TOWNS.get(name, "") for name in WRITERS
    ]
    for place in (1, 0, 0):
        user.undo(place)
    assert user.table("posts") == misread
    assert not (server.log or user.table("changes") or user.rows("SELECT * FROM revisions"))


def test_a_recrawl_uses_them_and_reports_only_what_the_site_has_changed(server, user, misread):
    run(user.path, revisit=Sweep.FULL)
    user.point(*AUTHOR)
    user.point("t=2", "Buy our saws", Role.NOISE)
    sponsored_forum(server, posts=5)
    run(user.path, revisit=Sweep.FULL)
    assert sorted((c["kind"], c["new"]) for c in user.table("changes")) == [
        ("new_post", words(thread, 4)) for thread in (1, 2, 3)
    ]
    assert not user.rows("SELECT * FROM revisions")
    assert not any("Mentor" in name for name in user.column("posts", "author"))


def test_a_deleted_post_without_an_id_keeps_its_own_words(server, user):
    url = sponsored_forum(server, threads=1, posts=5)
    page = re.sub(r' id="\w+"', "", server.pages["/thread.php?t=1"])
    server.pages["/thread.php?t=1"] = page
    user.crawl(url, Sort.FORUM)
    start, *posts = page.split('<div class="post ')
    server.pages["/thread.php?t=1"] = '<div class="post '.join([start, posts[0], *posts[3:]])
    run(user.path, revisit=Sweep.FULL)
    user.point(*AUTHOR)
    user.point("t=1", "Buy our saws", Role.NOISE)
    assert [(p["author"], p["text"], p["deleted"]) for p in user.table("posts")] == [
        (writer(1, n), words(1, n), n in (1, 2)) for n in range(5)
    ]


def test_an_interrupted_correction_is_finished_before_the_next_fetch(user, misread):
    stops = iter([False, True, True])
    obey(user.path, user.order(*AUTHOR), lambda: next(stops))
    assert len(user.rows("SELECT * FROM posts WHERE author LIKE 'Mentor%'")) == 8
    with pytest.raises(ForumSpiderError, match="reached only some pages"):
        user.table("posts")
    run(user.path, revisit=Sweep.FULL)
    assert user.column("posts", "author") == WRITERS and not user.table("changes")


def test_a_running_engine_takes_the_order(user, misread):
    control, order = Control(), user.order(*AUTHOR)
    control.orders.put(order)
    control.orders.put(order)
    run(user.path, revisit=Sweep.FULL, control=control)
    assert user.column("posts", "author") == WRITERS and not user.table("changes")
    assert len(user.rows("SELECT * FROM corrections")) == 1


def test_a_crawl_that_found_nothing_is_rescued_continued_and_taken_back(server, user):
    onward = '<p><a href="/go.php?k=zebra">Turn over</a> <a href="/rules">Rules</a></p>'
    server.pages["/thread.php?t=1"] = bare_thread(1, after=onward)
    server.pages["/go.php?k=zebra"] = bare_thread(1, range(3, 5))
    assert user.crawl(server.origin + "/thread.php?t=1", Sort.FORUM).why is Why.FAILED
    with pytest.raises(ForumSpiderError, match="point out the posts first"):
        user.point(*AUTHOR)
    user.point("t=1", "Remark bv", Role.POSTS)
    assert [(p["author"], p["text"]) for p in user.table("posts")] == [
        (writer(1, n), words(1, n)) for n in range(3)
    ]
    assert user.ending().why is Why.FINISHED
    user.point("t=1", "Turn over", Role.NEXT)
    assert user.ending().why is Why.STOPPED
    user.undo()
    assert user.ending().why is Why.FINISHED
    user.undo()
    assert not user.rows("SELECT * FROM threads") and user.ending().why is Why.FAILED


def test_threads_that_were_given_up_are_fetched_after_the_rescue(server, user):
    server.pages["/forum.php"] = board(16)
    for n in range(1, 17):
        onward = f'<p><a href="/thread.php?t={n}&k=zebra">Turn over</a></p>' * (n == 1)
        server.pages[f"/thread.php?t={n}"] = bare_thread(n, after=onward)
    server.pages["/thread.php?t=1&k=zebra"] = bare_thread(1, [3])
    user.crawl(server.origin + "/forum.php", Sort.FORUM, workers=1)
    assert not user.table("posts")
    user.point("t=1", "Remark bv", Role.POSTS)
    user.point("t=1", "Turn over", Role.NEXT)
    assert user.ending().why is Why.STOPPED
    assert run(user.path).why is Why.FINISHED
    assert len(user.table("threads")) == 16 and len(user.table("posts")) == 16 * 3 + 1
    assert not user.table("changes")


def test_a_stored_post_is_found_on_its_page(user, misread):
    [(post_id, page_id)] = user.rows("SELECT id, page_id FROM posts WHERE text LIKE 'Remark cw%'")
    with Reader(user.path) as reader:
        assert inspect_stored(reader, page_id, post_id).focus.place == 3
        assert inspect_stored(reader, page_id, 9999).focus is None
