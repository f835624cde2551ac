"""Keywords, the page limit, Pause and Stop."""

import pytest

from forumspider_gui.crawl.control import Control
from forumspider_gui.store.facts import Why


@pytest.mark.parametrize(
    ("keywords", "words"), [("tripod", "Two Tripods broke today."), ("考研", "我今年准备考研了。")]
)
def test_a_thread_is_kept_whole_when_only_its_last_page_matches(forum, keywords, words):
    forum.long.posts[-1].text = words
    forum.crawl(keywords=keywords)
    assert forum.held() == forum.truth(forum.long)


def test_changing_the_keywords_needs_no_fetch(forum):
    forum.single.posts[0].text = "My old tripod has lost a leg, and I need another."
    forum.crawl(keywords="zeppelin")
    assert forum.held() == []
    for keywords, truth in (("tripod", forum.truth(forum.single)), ("", forum.truth())):
        forum.crawl(keywords=keywords)
        assert (forum.held(), forum.fetched) == (truth, [])


def test_runs_with_a_page_limit_add_up_to_the_whole(forum):
    fetched = []
    while forum.crawl(max_pages=7, workers=4).why is Why.PAGE_LIMIT:
        assert len(forum.fetched) == 7
        fetched += forum.fetched
    assert sorted(fetched + forum.fetched) == sorted(forum.publish())
    assert forum.held() == forum.truth()


def pressing(forum, button):
    page = forum.publish()[forum.long.path]
    forum.instead[forum.long.path] = lambda _: button() or page


def test_stop_ends_the_run_and_the_next_one_continues(forum):
    control = Control()
    pressing(forum, control.stop)
    assert forum.crawl(control=control).why is Why.STOPPED
    assert forum.crawl().why is Why.FINISHED
    assert forum.held() == forum.truth()


def test_nothing_is_fetched_during_a_pause(forum):
    control, counts = Control(), []

    def report(progress):
        if progress.paused:
            counts.append(len(forum.fetched))
            if len(counts) == 3:
                control.resume()

    pressing(forum, control.pause)
    assert forum.crawl(control=control, report=report).why is Why.FINISHED
    assert counts[0] == counts[2] < len(forum.fetched)
    assert forum.held() == forum.truth()
