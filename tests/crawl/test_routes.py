"""Pages are fetched in the promised order, each by one route."""

from forumspider_gui.store.facts import Sweep
from forumspider_gui.store.reader import Reader
from tests.crawl.living import frame, table
from tests.server import answer, redirect

SHEET = '<link rel="stylesheet" href="/theme.css">'


def test_boards_go_breadth_first_and_a_threads_pages_depth_first(forum):
    forum.crawl()
    fetched, long = forum.fetched, forum.long.path
    assert fetched[:4] == ["/", "/board/1", "/board/2", "/board/3"]
    start = fetched.index(long)
    assert fetched[start + 1 : start + 4] == [f"{long}?page={n}" for n in (2, 3, 4)]
    assert fetched.index(forum.cooking.threads[0].path) < fetched.index(
        forum.cameras.threads[3].path
    )


def test_a_new_session_id_makes_no_new_page(forum):
    forum.suffix = "?sid=" + "ab12" * 8
    forum.crawl()
    forum.suffix = "?sid=" + "cd34" * 8
    forum.cooking.threads.append(forum.long)
    forum.recrawl()
    assert sum(path.partition("?sid")[0] == forum.long.path for path in forum.fetched) == 1


def test_an_announcement_in_every_board_is_fetched_and_held_once(forum):
    notice, truth = forum.cooking.threads[0], forum.truth()
    pages = forum.publish()
    for board in (forum.cameras, forum.lenses):
        board.threads.insert(0, notice)
    for board in (forum.cameras, forum.lenses):
        own = f"{notice.path}?from={board.id}"
        page = forum.publish()[board.path].replace(notice.path, own)
        forum.instead |= {board.path: page, own: pages[notice.path]}
    forum.crawl()
    assert sorted(thread[1:] for thread in forum.held()) == sorted(t[1:] for t in truth)
    assert sum(path.startswith(notice.path) for path in forum.fetched) == 1


def test_rows_that_redirect_to_one_page_make_one_thread(forum):
    first, second, third = forum.cooking.threads
    forum.instead = {t.path: redirect("/thread/900-merged") for t in (first, second)}
    forum.instead["/thread/900-merged"] = forum.publish()[first.path]
    forum.crawl(forum.cooking.path)
    assert forum.held() == forum.truth(first, third)


def test_a_board_and_a_thread_may_share_a_number_and_a_title(forum):
    thread = forum.cameras.threads[2]
    thread.id, thread.title = forum.cooking.id, forum.cooking.title
    forum.crawl()
    assert forum.held() == forum.truth()


def test_a_missing_style_sheet_is_asked_for_once_ever(forum):
    forum.head = SHEET
    asked = 0
    for options in ({"max_pages": 3}, {}, {"revisit": Sweep.FULL}):
        forum.crawl(**options)
        asked += forum.fetched.count("/theme.css")
    assert asked == 1


def test_a_style_sheet_that_comes_late_cleans_the_pages_read_before(forum):
    forum.head, forum.ids = SHEET, None
    truth = forum.truth()
    for post in forum.long.posts:
        post.text = post.text.replace(" ", f'<span class="x7">zq8{post.id}</span> ', 1)
    forum.instead["/theme.css"] = answer(status=500)
    forum.crawl()
    before = forum.rows()
    assert "zq8" in before[0]["text"]
    forum.instead["/theme.css"] = ".x7 { display: none }"
    forum.crawl()
    assert forum.fetched == ["/theme.css"]
    assert forum.held() == truth
    assert [post["id"] for post in forum.rows()] == [post["id"] for post in before]


def test_the_funnel_adds_up_and_every_address_left_has_a_reason(forum):
    forum.instead[forum.single.path] = answer(status=404)
    forum.crawl(max_pages=5)
    forum.crawl()
    with Reader(forum.path) as reader:
        funnel = reader.summary().funnel
    links = forum.rows("links")
    left = [link for link in links if link["state"] in ("skipped", "failed")]
    assert funnel.met == funnel.duplicates + funnel.noise + funnel.queued
    assert funnel.queued == len(forum.publish()) - 1  # the seed was not met on a page
    assert funnel.noise >= sum(link["state"] == "skipped" for link in links) > 0
    assert funnel.duplicates and all(link["reason"] for link in left)


def test_a_filter_that_has_seen_everything_loses_no_page(forum, monkeypatch):
    monkeypatch.setattr("forumspider_gui.urls.rabin.BRabinFilter.add", lambda *_: True)
    forum.crawl()
    assert forum.held() == forum.truth()
    with Reader(forum.path) as reader:
        assert reader.summary().funnel.false_positives >= len(forum.rows("links")) - 1


def test_no_cookie_password_or_session_id_is_exported(forum):
    forum.suffix = "?sid=" + "ab12" * 8
    address = forum.server.origin + "/x" + forum.suffix
    home = forum.publish()["/"].replace("Copyright", f'<a href="{address}">{address}</a>')
    forum.instead["/"] = answer(home, headers={"Set-Cookie": "visitor=gingerbread"})
    forum.server.origin = forum.server.origin.replace("//", "//me:hunter2@")
    forum.crawl()
    assert forum.held() == forum.truth()
    exported = str([forum.rows(name) for name in ("posts", "threads", "pages", "links")])
    assert not [s for s in ("ab12ab12", "gingerbread", "hunter2", "9f8e7d6c") if s in exported]
    assert not [s for s in (b"gingerbread", b"hunter2") if s in forum.path.read_bytes()]


def test_a_thread_that_is_also_listed_by_its_latest_post_is_held_once(forum):
    pages, threads = forum.publish(), forum.cooking.threads
    rows = [(f"/show?id={t.id}&reply={t.posts[-1].id}", t.title, 1) for t in threads]
    forum.instead = {path: pages[t.path] for (path, _, _), t in zip(rows, threads, strict=True)}
    forum.instead["/latest"] = frame("Latest", table("Topic", rows))
    forum.crawl(forum.cooking.path, "/latest")
    assert sorted(t[1:] for t in forum.held()) == [t[1:] for t in forum.truth(forum.cooking)]
