"""The Live tab, and the status card's word on completeness."""

import threading

import pytest

from forumspider_gui.crawl.run import prepare
from forumspider_gui.store.facts import Sort
from tests.crawl.living import LivingForum
from tests.server import Server, answer


@pytest.fixture
def forum(tmp_path):
    with Server() as server:
        yield LivingForum(server, tmp_path / "hobby.fspider")


def show(user, path, view):
    user.window.open_file(path)
    live = user.tab("live")
    user.click(live.choices[view])
    return live, live.open(view)


def lines(table):
    return [table.rows.line(row) for row in range(table.rows.rowCount())]


def test_a_finished_crawl_has_something_in_every_view(user, crawled):
    live, overview = show(user, crawled, "overview")
    page, summary = user.window.page, user.window.page.crawl.summary
    assert overview.pages.series[0].y[-1] > 0 and "The latest run" in overview.headline.text()
    user.wait(lambda: lines(overview.hosts.cards))

    met, new, queued, fetched = (stage.count for stage in live.open("duplicates").funnel.stages)
    assert met > new > queued >= fetched == summary.done
    assert live.open("waiting").place.heading.text() == "Nothing is waiting"
    assert len(lines(live.open("fetched").table)) == summary.done
    skipped = lines(live.open("skipped").table)
    assert skipped and all(link.reason for link in skipped)

    site_map = live.open("map")
    user.wait(lambda: lines(site_map.patterns))
    meaning, pattern = site_map.describe(lines(site_map.patterns)[0])
    assert meaning.startswith("Thread") and "[number]" in pattern
    assert site_map.tree.topLevelItem(0).childCount() > 1

    verdict = page.status.completeness.button
    user.wait(verdict.isVisible)
    assert verdict.text() == f"{summary.posts:,} of {summary.posts:,} posts"
    user.click(verdict)
    assert live.choices["completeness"].isChecked()
    user.wait(lambda: live.open("completeness").place.heading.text() == "No gaps")


def test_a_pattern_is_skipped_and_taken_back_while_the_crawl_rests(user, forum):
    forum.crawl(max_pages=1)
    live, waiting = show(user, forum.path, "waiting")
    user.click_row(waiting.table, 1)
    user.click(waiting.steering.move_up)
    user.wait(lambda: lines(waiting.table)[0].anchor == "Cooking")
    which = waiting.steering.which
    which.setCurrentIndex(1)
    user.wait(lambda: which.currentText() == "2 waiting · All addresses like /board/[number]")
    user.click(waiting.steering.skip)
    user.wait(lambda: live.counts["waiting"].text() == "0")

    rules = live.open("rules")
    user.wait(lambda: [(rule.skips, rule.links) for rule in lines(rules.table)] == [(True, 2)])
    user.click(rules.take_back)
    user.wait(lambda: live.counts["waiting"].text() == "2")


def test_retry_starts_a_finished_crawl_and_closes_its_gap(user, forum):
    forum.instead = {f"{forum.long.path}?page=2": None}
    forum.crawl()
    user.window.open_file(forum.path)
    status = user.window.page.status
    user.wait(lambda: status.completeness.button.text() == "44 of 48 posts · 1 gap")
    user.click(status.failures)
    failed = user.tab("live").open("failed")
    user.wait(lambda: "404" in failed.reason.text())
    forum.instead = {}
    forum.publish()
    user.click(failed.retry_one)
    user.wait(lambda: status.completeness.button.text() == "48 of 48 posts")
    assert forum.held() == forum.truth()


def test_two_crawls_run_at_once_and_show_their_own_workers_and_sites(user, forum, tmp_path):
    """Each is held at a page until the other has asked for its own."""
    both, seen = threading.Barrier(2, timeout=50), threading.Event()

    def held(page):
        def reply(handler):
            both.wait()
            seen.wait(50)
            answer(page)(handler)

        return reply

    with Server() as second:
        other, crawls = LivingForum(second, tmp_path / "other.fspider"), []
        for each in (forum, other):
            board = each.cooking.path
            each.instead = {board: held(each.publish()[board])}
            each.publish()
            prepare(each.path, each.server.origin + board, delay=0, mode=Sort.FORUM)
            _, overview = show(user, each.path, "overview")
            crawls.append(user.window.page.crawl)
            crawls[-1].go()
        user.wait(lambda: any(busy and "/board/2" in text for text, busy in overview.workers.lines))
        assert lines(overview.hosts.cards) == [second.host]
        assert "Fetching" in overview.hosts.describe(second.host)[0]
        seen.set()
        user.wait(lambda: not any(crawl.running for crawl in crawls))
    assert not both.broken and [crawl.summary.posts for crawl in crawls] == [10, 10]
