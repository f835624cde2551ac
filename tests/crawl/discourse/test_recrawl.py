"""What a recrawl of a Discourse forum fetches and reports."""

from datetime import UTC, datetime, timedelta

import pytest

from forumspider_gui.store.facts import Sweep, Why
from tests.server import answer


@pytest.fixture
def crawled(board):
    board.start(1, is_pinned=True)
    board.start(1, size=250)
    for _ in range(12):
        board.start(1)
    board.crawl()
    board.now = datetime.now(UTC)
    return board


def changes(board):
    return [(row["kind"], row["old"], row["new"]) for row in board.rows("changes")]


def test_a_quiet_forum_costs_one_page_of_each_list(crawled):
    assert crawled.recrawl().message.endswith("Found no change.")
    assert (len(crawled.asked("/c/")), crawled.asked("/t/")) == (3, [])


def test_only_the_new_posts_of_bumped_topics_are_fetched(crawled):
    long = crawled.topics[1]
    added = [crawled.reply(long, f"<p>Late {number}</p>") for number in (1, 2)]
    crawled.start(3, size=1)

    ending = crawled.recrawl()

    assert ending.message.endswith("Found 1 new thread, 2 new posts.")
    ids = "&".join(f"post_ids%5B%5D={post['id']}" for post in added)
    assert sorted(crawled.asked("/t/")) == ["/t/15.json", "/t/2.json", f"/t/2/posts.json?{ids}"]
    assert crawled.held() == crawled.truth()
    assert ("new_post", None, "Late 2") in changes(crawled)


def test_more_bumps_than_a_page_holds_are_all_found(crawled):
    for topic in crawled.topics[2:9]:
        crawled.reply(topic)

    assert crawled.recrawl().message.endswith("Found 7 new posts.")
    assert crawled.held() == crawled.truth()


def test_a_full_recrawl_finds_edits_and_deletions(crawled):
    long = crawled.topics[1]
    long.posts[130]["cooked"] = "<p>Second thoughts</p>"
    long.posts[140] |= {"cooked": "<p>(post deleted by author)</p>", "user_deleted": True}
    long.posts[150] |= {"cooked": "<p>This post was flagged.</p>", "cooked_hidden": True}
    del long.posts[77], crawled.topics[5]

    assert crawled.recrawl(Sweep.FULL).why is Why.FINISHED

    assert sorted(changes(crawled), key=str) == [
        *(("deleted_post", f"Words of post {n}", None) for n in (179, 242, 358, 359)),
        ("edited_post", "Words of post 232", "Second thoughts"),
    ]
    assert len(crawled.rows()) == 276
    assert crawled.recrawl(Sweep.FULL).message.endswith("Found no change.")


def test_what_is_hidden_from_this_visitor_is_not_taken_for_deleted(crawled):
    crawled.categories[0]["read_restricted"] = True
    del crawled.topics[5]
    cut = crawled._topic(crawled.topics[1])
    cut["post_stream"]["stream"] = cut["post_stream"]["stream"][:20]
    crawled._topic = lambda topic, whole=crawled._topic: cut if topic.id == 2 else whole(topic)

    assert "1 page could not be checked" in crawled.recrawl(Sweep.FULL).message
    assert changes(crawled) == []


def test_a_garbled_reply_changes_nothing(crawled):
    kind = {"Content-Type": "application/json"}
    crawled.server.pages["/t/2.json"] = answer(b'{"post_stream": 7}', headers=kind)

    assert "1 page could not be checked" in crawled.recrawl(Sweep.FULL).message
    assert crawled.held() == crawled.truth()


def test_a_topic_without_a_stream_is_taken_up_where_it_ended(board):
    topic = board.start(1, size=65, is_mega=True)
    board.crawl("/t/1")
    board.reply(topic)

    assert board.recrawl().message.endswith("Found 1 new post.")
    assert len(board.asked("/t/1/")) == 2

    del topic.posts[40]

    assert board.recrawl(Sweep.FULL).message.endswith("Found 1 deleted post.")


def test_pages_that_are_due_are_checked_whole(calendar, crawled):
    crawled.topics[1].posts[130]["cooked"] = "<p>Second thoughts</p>"
    calendar.now += timedelta(days=400)

    assert crawled.recrawl(Sweep.DUE).message.endswith("Found 1 edited post.")
