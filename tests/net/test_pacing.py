"""Each host has its own queue and pace. Waits are checked from below only, so load is no matter."""

import threading
import time

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Cause, Job
from forumspider_gui.net.pace import Pace
from tests.server import answer, redirect


def until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.005)
    pytest.fail("it never happened")


def gather(downloader, count):
    outcomes = []
    while len(outcomes) < count:
        batch = downloader.collect(10)
        assert batch
        outcomes += batch
    return outcomes


def test_the_delay_holds_for_robots_txt_and_redirects_too(site, fetch):
    site.pages |= {"/a": redirect("/b"), "/b": "end"}
    start = time.monotonic()
    fetch(site.origin + "/a", delay=0.1)
    assert site.times[2] - start >= 0.2


def test_crawl_delay_is_obeyed_across_workers(site):
    site.pages["/robots.txt"] = "User-agent: *\nCrawl-delay: 0.1"
    start = time.monotonic()
    with Downloader(delay=0) as downloader:
        for number in range(3):
            downloader.submit(Job(number, f"{site.origin}/{number}"))
        gather(downloader, 3)
        (status,) = downloader.hosts()
    assert site.log == ["/robots.txt", "/0", "/1", "/2"]
    assert site.times[3] - start >= 0.3
    assert (status.host, status.delay) == (site.host, 0.1)
    assert "robots.txt" in status.note


@pytest.mark.parametrize(("delay", "workers", "room"), [(0.01, 8, 1), (0, 8, 4), (0, 2, 2)])
def test_a_host_takes_few_jobs_and_frees_room_only_when_collected(site, delay, workers, room):
    together = threading.Barrier(room, timeout=10)
    site.pages["/"] = lambda handler: str(together.wait())
    with Downloader(delay=delay, workers=workers, obey_robots=False) as downloader:
        for number in range(room):
            assert downloader.has_room(site.host)
            downloader.submit(Job(number, site.origin + "/"))
        until(lambda: len(site.log) == room)
        time.sleep(0.05)
        assert not downloader.has_room(site.host)
        assert {outcome.result.status for outcome in gather(downloader, room)} == {200}
        assert downloader.has_room(site.host)


@pytest.mark.parametrize(
    ("status", "wait"), [(429, "1"), (503, "Tue, 02 Jan 2024 03:04:06 GMT")], ids=["span", "date"]
)
def test_a_busy_page_is_fetched_again_after_retry_after(site, fetch, status, wait):
    busy = answer(b"", status, {"Retry-After": wait, "Date": "Tue, 02 Jan 2024 03:04:05 GMT"})
    site.pages["/"] = lambda handler: busy(handler) if len(site.log) == 1 else "at last"
    assert fetch(site.origin + "/", obey_robots=False).body == b"at last"
    assert site.times[1] - site.times[0] >= 1


def test_a_very_long_wait_is_obeyed_by_leaving_the_pages_for_later(site, fetch_all):
    site.pages["/a"] = answer(status=503, headers={"Retry-After": "86400"})
    results = fetch_all(site.origin + "/a", site.origin + "/b")
    assert [(failed.cause, failed.temporary) for failed in results] == [(Cause.BUSY, True)] * 2
    assert site.log == ["/robots.txt", "/a"]


def test_a_busy_host_is_slowed_once_for_each_complaint_and_recovers():
    pace = Pace(chosen=1.0, backoff=0.5)
    for _ in range(4):
        pace.slow_down(started=0, now=1, retry_after=0)
    assert (pace.delay, pace.next_start) == (2, 3)
    pace.slow_down(started=3, now=4, retry_after=20)
    assert (pace.delay, pace.next_start) == (4, 24)
    pace.recover()
    assert 1 < pace.delay < 4
    for _ in range(10):
        pace.recover()
    assert (pace.delay, pace.note("a", now=30)) == (1, "")


def test_a_waiting_host_does_not_hold_even_the_only_worker(site, other):
    site.pages["/"] = answer(status=429, headers={"Retry-After": "300"})
    with Downloader(delay=0, workers=1) as downloader:
        downloader.submit(Job(1, site.origin + "/"))
        until(lambda: "asked us to wait" in downloader.hosts()[0].note)
        downloader.submit(Job(2, other.origin + "/"))
        assert gather(downloader, 1)[0].job.id == 2
        assert downloader.hosts()[0].wait > 200


def test_a_hanging_host_holds_up_neither_the_others_nor_closing(site, other):
    site.pages["/"] = lambda handler: str(site.stopping.wait())
    before = set(threading.enumerate())
    with Downloader(delay=0.01, workers=2) as downloader:
        workers = set(threading.enumerate()) - before
        for number in range(3):
            downloader.submit(Job(number, site.origin + "/"))
        until(lambda: "/" in site.log)
        downloader.submit(Job(9, other.origin + "/"))
        assert gather(downloader, 1)[0].job.id == 9
    assert any(worker.is_alive() for worker in workers)  # close did not wait for the request
    site.stopping.set()
    until(lambda: not any(worker.is_alive() for worker in workers))
    assert downloader.collect(0) == []
    assert site.log.count("/") == 1


def test_pausing_lets_a_request_finish_and_starts_no_other(site):
    release = threading.Event()
    site.pages["/a"] = lambda handler: str(release.wait(10))
    with Downloader(delay=0, obey_robots=False) as downloader:
        downloader.submit(Job(1, site.origin + "/a"))
        until(lambda: site.log)
        downloader.pause()
        downloader.submit(Job(2, site.origin + "/b"))
        release.set()
        assert gather(downloader, 1)[0].job.id == 1
        assert downloader.collect(0.15) == []
        assert site.log == ["/a"]
        downloader.resume()
        assert gather(downloader, 1)[0].job.id == 2


def test_a_storm_of_refusals_costs_few_requests_and_spares_other_hosts(site, other):
    site.pages["/"] = lambda handler: handler.reply(status=(429, 503)[len(site.log) % 2])
    other.pages["/"] = "fine"
    limits = Limits(backoff_seconds=0.001, busy_retries=2)
    with Downloader(delay=0, workers=2, obey_robots=False, limits=limits) as downloader:
        for number in range(6):
            downloader.submit(Job(number, (site, other)[number % 3 > 0].origin + "/"))
        results = {outcome.job.id: outcome.result for outcome in gather(downloader, 6)}
        delays = {host.host: host.delay for host in downloader.hosts()}
    assert [results[number].cause for number in (0, 3)] == [Cause.BUSY] * 2
    assert (len(site.log), len(other.log)) == (6, 4)
    assert delays[site.host] > delays[other.host] == 0
