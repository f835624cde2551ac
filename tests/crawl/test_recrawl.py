"""A plain recrawl fetches little, and misses nothing that the lists show."""

import pytest

from forumspider_gui.store.facts import Why
from tests.crawl.living import Board
from tests.server import answer


def opened(forum):
    return sorted(path for path in forum.fetched if path.startswith("/thread"))


def lists(forum):
    return sorted(path for path in forum.fetched if path.startswith("/board"))


@pytest.mark.parametrize("columns", [("replies", "views", "age"), ("views", "last")], ids=str)
def test_views_and_ageing_dates_open_no_thread(busy, columns):
    busy.columns = columns
    busy.crawl(busy.cameras.path)
    assert busy.check().message.endswith("Found no change.")
    assert opened(busy) == []


def test_only_the_changed_board_and_the_last_known_page_are_fetched(busy):
    busy.crawl()
    busy.reply(busy.long, 3)
    busy.check()
    assert lists(busy) == ["/board/1"]
    assert opened(busy) == [f"{busy.long.path}?page={n}" for n in (4, 5)]
    assert busy.held() == busy.truth()


def test_a_board_in_order_of_starts_is_read_whole(busy):
    busy.order = lambda thread: thread.posts[0].date
    busy.crawl()
    oldest = busy.listed(busy.cameras)[-2]
    busy.reply(oldest)
    busy.check()
    assert (len(lists(busy)), opened(busy)) == (3, [oldest.path])


def test_a_page_of_pinned_threads_does_not_end_the_board(busy):
    busy.pinned = busy.listed(busy.cameras)[-6:]
    busy.crawl()
    busy.reply(busy.listed(busy.cameras)[-1])
    busy.check()
    assert busy.held() == busy.truth()


def test_a_row_that_tells_nothing_is_opened(busy):
    busy.columns = ("start",)
    busy.crawl(busy.cameras.path)
    busy.reply(busy.listed(busy.cameras)[-2])
    busy.check()
    assert busy.held() == busy.truth(busy.cameras)


def test_a_board_with_sub_boards_is_opened_though_its_row_is_unchanged(busy):
    inner = Board(7, "Bread", [busy.thread(2), busy.thread(3)])
    busy.cameras.threads[3:] = []
    busy.cooking.boards = [inner, Board(8, "Cakes", [busy.thread(2), busy.thread(2)])]
    busy.crawl()
    busy.reply(inner.threads[0])
    busy.check()
    assert busy.held() == busy.truth()


@pytest.mark.parametrize(("ids", "deleted"), [("site", 7), ("floor", 1), (None, 7)])
def test_deleted_posts_that_shift_the_pages_lose_no_new_one(busy, ids, deleted):
    busy.ids, busy.repeats_opening = ids, ids == "floor"
    busy.crawl(busy.long.path)
    gone = [busy.long.posts.pop(3).text for _ in range(deleted)]
    new = [busy.reply(busy.long).text for _ in range(2)]
    busy.check()
    assert busy.standing() == busy.truth(busy.long)
    assert busy.changes() == [
        *(("deleted_post", text, None) for text in gone),
        *(("new_post", None, text) for text in new),
    ]


def test_a_site_that_gives_its_last_page_for_a_vanished_one_doubles_nothing(busy):
    busy.crawl(busy.long.path)
    del busy.long.posts[9:12]
    busy.reply(busy.long)
    busy.instead[busy.long.path + "?page=4"] = busy.publish()[busy.long.path + "?page=3"]
    busy.check()
    busy.instead.clear()
    busy.reply(busy.long, 2)
    busy.check()
    assert busy.standing() == busy.truth(busy.long)


def test_the_same_words_again_are_a_new_post_though_earlier_pages_are_not_read(busy):
    busy.ids, busy.date_format, busy.repeats_opening = None, "%Y-%m-%d", True
    again = busy.long.posts[5]
    busy.crawl(busy.long.path)
    busy.long.posts.append(busy.post(again.text, again.author))
    busy.long.posts[-1].date = again.date
    busy.check()
    assert busy.held() == busy.truth(busy.long)


def test_a_newest_first_thread_is_read_from_its_front(busy):
    busy.newest_first = True
    busy.crawl(busy.long.path)
    busy.reply(busy.long, 5)
    busy.check()
    assert opened(busy) == [busy.long.path, busy.long.path + "?page=2"]
    assert [row["text"] for row in busy.rows()] == [post.text for post in busy.long.posts[::-1]]


def test_a_reply_on_a_middle_page_is_found_by_the_count(busy):
    busy.order = lambda thread: max(post.date for post in thread.posts)
    busy.crawl(busy.cameras.path)
    busy.long.posts.insert(2, busy.post())
    busy.check()
    assert busy.held() == busy.truth(busy.cameras)


def test_a_renamed_thread_with_a_new_address_stays_one_thread(busy):
    busy.crawl(busy.cameras.path)
    busy.long.title = "Solved at last"
    text = busy.reply(busy.long).text
    assert busy.check().message.endswith("threads. Found 1 new post.")
    assert busy.held() == busy.truth(busy.cameras)
    assert busy.changes() == [("new_post", None, text)]


def test_a_recrawl_begun_again_after_an_interruption_reads_past_the_rows_it_had_seen(busy):
    busy.crawl(busy.cameras.path)
    for thread in busy.listed(busy.cameras)[:-14:-1]:
        busy.reply(thread)
    assert busy.check(max_pages=7).why is Why.PAGE_LIMIT
    busy.cameras.threads += [busy.thread(1) for _ in range(6)]
    busy.check()
    assert busy.held() == busy.truth(busy.cameras)


@pytest.mark.parametrize(("status", "days"), [(404, 3), (502, 1)])
def test_a_fetch_that_failed_is_made_by_the_next_recrawl(busy, status, days):
    busy.crawl(busy.cooking.path)
    thread = busy.cooking.threads[0]
    busy.reply(thread)
    busy.instead[thread.path] = answer(status=status)
    for _ in range(days):
        assert busy.check().message.endswith("Found no change; 1 page could not be checked.")
    busy.instead.clear()
    assert busy.check().message.endswith("Found 1 new post.")
    assert opened(busy) == [thread.path]


def test_walks_that_are_closed_during_a_run_report_each_change_once(busy, monkeypatch):
    monkeypatch.setattr("forumspider_gui.crawl.forum.mode.CLOSE_EVERY", 1)
    busy.crawl(busy.cooking.path)
    texts = {busy.reply(thread).text for thread in busy.cooking.threads}
    busy.check()
    assert sorted(new for _, _, new in busy.changes()) == sorted(texts)


def test_a_thread_page_that_lags_behind_its_row_is_read_again(busy):
    busy.crawl(busy.cameras.path)
    thread = busy.cameras.threads[2]
    busy.instead[thread.path] = busy.publish()[thread.path]
    busy.reply(thread)
    busy.check()
    busy.instead.clear()
    busy.check()
    assert busy.held() == busy.truth(busy.cameras)
