"""Titles, dates, and required and excluded words choose a forum's threads."""

from datetime import timedelta

import pytest

from forumspider_gui.crawl.run import prepare


@pytest.fixture
def choose(busy, monkeypatch):
    def likelihood(_, title):
        return 1.0 if "tripod" in title else 0.5 if "stand" in title else 0.0

    monkeypatch.setattr("forumspider_gui.topic.keywords.Keywords.likelihood", likelihood)

    def amend(seed="", **settings):
        prepare(
            busy.path,
            seed and busy.server.origin + seed,
            mode="forum" if seed else None,
            **settings,
        )
        return busy.crawl()

    return amend


def skipped(forum):
    return {link["reason"] for link in forum.rows("links") if link["state"] == "skipped"}


def test_likely_titles_go_first_and_the_rest_wait_until_they_are_wanted(busy, choose):
    vague, sure, late = (busy.listed(busy.cameras)[n] for n in (2, 3, -2))
    vague.title, sure.title, late.title = "A camera stand", "My new tripod", "Which tripod"
    busy.long.posts[-1].text = "A tripod would have helped."
    choose(busy.cameras.path, keywords="tripod", likely_titles_only=True)
    threads = [path for path in busy.fetched if path.startswith("/thread")]
    assert threads[1:] == [sure.path, vague.path, late.path]  # the first shows what a thread is
    assert "Its title shows no sign of the keywords." in skipped(busy)
    busy.check()
    assert {path for path in busy.fetched if path.startswith("/thread")} <= set(threads)
    choose(likely_titles_only=False)
    assert (busy.held(), busy.changes()) == (busy.truth(sure, late, busy.long), [])


def test_paging_stops_once_past_the_dates_and_goes_on_when_they_are_widened(busy, choose):
    busy.columns = ("replies", "start", "last")
    busy.cameras.threads += [busy.thread(2) for _ in range(5)]
    listed = busy.listed(busy.cameras)
    for thread in listed[8:]:
        for post in thread.posts:
            post.date -= timedelta(days=100)
    choose(busy.cameras.path, since="2024-01-01")
    assert busy.held() == busy.truth(*listed[:8])
    assert "/board/1?page=4" not in busy.fetched and listed[8].path not in busy.fetched
    assert any("older than the dates" in reason for reason in skipped(busy))
    busy.check()
    choose(since="")
    assert (busy.held(), busy.changes()) == (busy.truth(busy.cameras), [])


def test_a_thread_is_kept_if_any_post_is_in_the_range(busy, choose):
    _, around, across = busy.cooking.threads
    for post in (around.posts[-1], across.posts[-1]):
        post.date = post.date.replace(month=6)
    around.posts[-2].date = around.posts[-2].date.replace(month=4, day=30)
    choose(busy.cooking.path, since="2024-04-01", until="2024-04-30")
    assert busy.held() == busy.truth(around)


def test_required_and_excluded_words_apply_to_the_whole_thread(busy, choose):
    busy.long.posts[0].text = "My tripod has lost a leg."
    busy.long.posts[-1].text = "Carbon is the lightest."
    choose(busy.long.path, keywords="tripod", required="carbon", excluded="spam")
    assert busy.held() == busy.truth(busy.long)
    busy.long.posts.append(busy.post("This is spam."))
    busy.check()
    assert (busy.held(), busy.changes()) == ([], [])
