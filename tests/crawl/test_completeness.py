"""What a forum states, against what its crawl holds."""

import sqlite3
from contextlib import closing

from forumspider_gui.cli import main
from forumspider_gui.crawl.control import Order
from forumspider_gui.crawl.link_orders import RETRY_GAPS, SKIP
from forumspider_gui.crawl.run import obey
from forumspider_gui.store.completeness import Lack, completeness, gaps
from forumspider_gui.store.reader import Reader
from tests.crawl.living import frame
from tests.crawl.rules import rule
from tests.server import answer


def findings(forum):
    with Reader(forum.path) as reader:
        return completeness(reader.db), list(gaps(reader.db))


def posts(forum):
    return sum(len(thread.posts) for board in forum.boards for thread in board.threads)


def test_a_whole_crawl_has_what_its_boards_and_threads_state(forum):
    forum.crawl()
    found, listed = findings(forum)
    assert found.is_whole and not listed
    assert (found.held, found.stated) == (posts(forum), posts(forum))
    assert (found.threads_held, found.threads_stated) == (13, 13)


def test_each_unread_page_is_named_with_its_reason_and_tried_again(busy, capfd):
    barred, locked, skipped = busy.cooking.threads
    busy.instead = {
        "/robots.txt": f"User-agent: *\nDisallow: {barred.path}",
        locked.path: frame("Notice", "<p>You must be logged in to view this topic.</p>"),
        f"{busy.long.path}?page=2": answer(status=400),
    }
    busy.crawl(max_pages=1)
    rule(busy, SKIP, skipped.path)
    busy.crawl()
    found, listed = findings(busy)
    assert {(gap.title, gap.held, gap.stated, gap.lack) for gap in listed} == {
        (barred.title, 0, 3, Lack.ROBOTS),
        (locked.title, 0, 5, Lack.SIGN_IN),
        (skipped.title, 0, 2, Lack.SKIPPED),
        (busy.long.title, 10, 14, Lack.FAILED),
    }
    assert (found.held, found.stated) == (posts(busy) - 14, posts(busy))

    assert main(["report", str(busy.path)]) == 0
    report = capfd.readouterr().out
    assert report.startswith(f"{found.held} of {found.stated} posts held")
    assert all(gap.url in report and gap.reason in report for gap in listed)

    busy.instead = {}
    obey(busy.path, Order(RETRY_GAPS))
    busy.crawl()
    assert [gap.lack for gap in findings(busy)[1]] == [Lack.SKIPPED]


def test_what_the_site_counts_and_does_not_show_is_a_gap_until_it_does(busy):
    stated = busy.publish()
    post, thread = busy.long.posts.pop(), busy.cooking.threads.pop()
    busy.instead = {path: page for path, page in stated.items() if path == "/" or "board/1" in path}
    busy.crawl()
    found, listed = findings(busy)
    assert {(gap.title, gap.held, gap.stated, gap.lack) for gap in listed} == {
        (busy.long.title, 13, 14, Lack.UNEXPLAINED),
        ("Cooking", 2, 3, Lack.UNEXPLAINED),
    }
    assert found.stated - found.held == 1 + len(thread.posts)

    busy.long.posts.append(post)
    busy.cooking.threads.append(thread)
    obey(busy.path, Order(RETRY_GAPS))
    busy.crawl()
    assert findings(busy)[0].is_whole and busy.held() == busy.truth()


def test_paging_that_ends_early_is_named(busy):
    busy.instead = {f"{busy.long.path}?page=3": busy.publish()[f"{busy.long.path}?page=2"]}
    busy.crawl(busy.cameras.path)
    [gap] = findings(busy)[1]
    assert gap.lack is Lack.PAGING and "page 3 repeats" in gap.reason


def test_nothing_is_claimed_where_nothing_is_stated(busy):
    busy.columns = ("last",)
    busy.crawl(busy.cooking.path)
    found, listed = findings(busy)
    assert (found.stated, found.held, found.is_whole, listed) == (None, 10, False, [])


def test_keywords_and_withheld_posts_are_reasons_too(forum):
    forum.long.posts[3].text = "A kingfisher came by."
    forum.crawl(max_pages=4, keywords="kingfisher")
    assert Lack.WAITING in findings(forum)[0].lacks
    forum.crawl()
    with closing(sqlite3.connect(forum.path)) as db, db:
        db.execute("UPDATE posts SET withheld = 1 WHERE text LIKE '%kingfisher%'")
    found, _ = findings(forum)
    assert (found.held, found.stated) == (14, posts(forum))
    assert found.lacks == {Lack.LEFT_OUT: 3, Lack.WITHHELD: 1}
