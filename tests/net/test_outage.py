"""A lost connection is waited out and fails no page, but a dead site ends promptly."""

from functools import partial

import pytest

from forumspider_gui.crawl.run import prepare, run
from forumspider_gui.net.downloader import Downloader, Limits
from forumspider_gui.net.outcome import Cause, Job
from forumspider_gui.net.proxy import Proxy
from forumspider_gui.store.facts import Sort, Why
from tests.crawl.living import LivingForum
from tests.net.internet import OTHER_PUBLIC, PUBLIC
from tests.net.test_pacing import gather, until
from tests.server import answer

HOME, ELSEWHERE = "http://forum.example/", "http://other.example/"
QUICK = {"backoff_seconds": 0.002, "probe_seconds": 0.01}
# So that each request needs a new connection, as it does once the old ones have died.
PAGE = answer("fine", headers={"Connection": "close"})


@pytest.fixture(autouse=True)
def world(internet, site, other):
    internet.add("forum.example", PUBLIC, site)
    internet.add("other.example", OTHER_PUBLIC, other)
    site.pages["/"] = other.pages["/"] = PAGE


def started(**limits):
    """A downloader to which forum.example has answered."""
    downloader = Downloader(delay=0, limits=Limits(**QUICK | limits))
    downloader.submit(Job(0, HOME))
    assert gather(downloader, 1)[0].result.body == b"fine"
    return downloader


def notes(downloader):
    return "".join(host.note for host in downloader.hosts())


def test_a_crawl_waits_says_so_and_ends_whole(internet, site, tmp_path, monkeypatch):
    patient = partial(Downloader, limits=Limits(**QUICK))
    monkeypatch.setattr("forumspider_gui.crawl.run.Downloader", patient)
    forum = LivingForum(site, tmp_path / "forum.fspider")
    pages = forum.publish()

    def last_before_the_break(handler):
        internet.is_cut = True
        handler.reply(pages["/board/2"], headers={"Connection": "close"})

    def report(progress):
        if "connection is lost. The crawl goes on" in progress.note:
            internet.is_cut = False

    site.pages["/board/2"] = last_before_the_break
    prepare(forum.path, HOME + "board/2", mode=Sort.FORUM, delay=0)
    assert run(forum.path, report=report).why is Why.FINISHED
    assert forum.held() == forum.truth(forum.cooking)
    assert set(internet.asked) == {"forum.example"}


def test_sites_first_met_while_offline_wait_too_and_only_the_mistyped_one_fails(internet):
    with started() as downloader:
        internet.is_cut = True
        downloader.submit(Job(1, ELSEWHERE))
        downloader.submit(Job(2, "http://forun.example/"))
        until(lambda: internet.asked.count("forum.example") > 20)
        assert downloader.collect(0) == []
        assert "connection is lost. The crawl goes on" in notes(downloader)
        internet.is_cut = False
        results = {outcome.job.id: outcome.result for outcome in gather(downloader, 2)}
        assert (results[1].body, results[2].cause) == (b"fine", Cause.NO_SUCH_HOST)
        assert notes(downloader) == ""


def test_a_dead_link_costs_one_look_at_a_site_of_the_crawl(site):
    with started() as downloader:
        downloader.submit(Job(1, "http://forun.example/"))
        assert gather(downloader, 1)[0].result.cause is Cause.NO_SUCH_HOST
    assert site.log == ["/robots.txt", "/", "/robots.txt"]


def test_a_site_that_vanishes_while_another_answers_is_not_waited_for(internet):
    with started() as downloader:
        downloader.submit(Job(1, ELSEWHERE))
        gather(downloader, 1)
        del internet.names["other.example"]
        downloader.submit(Job(2, ELSEWHERE))
        assert gather(downloader, 1)[0].result.cause is Cause.NO_SUCH_HOST


@pytest.mark.parametrize(
    ("error", "limits"),
    [(ConnectionRefusedError(), {}), (TimeoutError(), {"doubt_seconds": 0.03})],
    ids=["refuses", "falls silent"],
)
def test_the_only_site_going_down_is_not_taken_for_an_outage(internet, error, limits):
    with started(**limits) as downloader:
        internet.servers[PUBLIC] = error
        for number in range(3):
            downloader.submit(Job(number, HOME))
            assert "connection to forum.example" in gather(downloader, 1)[0].result.message


def test_even_an_outage_is_not_waited_out_for_ever(internet):
    with started(outage_seconds=0.03) as downloader:
        internet.is_cut = True
        downloader.submit(Job(1, HOME))
        assert gather(downloader, 1)[0].result.temporary


def test_a_request_that_a_sleep_has_timed_out_is_made_again(site):
    def page(handler):
        return str(site.stopping.wait()) if site.log.count("/slow") == 1 else "awake"

    site.pages["/slow"] = page
    with started(total_seconds=0.7) as downloader:
        downloader.submit(Job(1, HOME + "slow"))
        assert gather(downloader, 1)[0].result.body == b"awake"


def test_a_proxy_that_goes_away_is_waited_for_by_name(internet, other):
    other.pages[HOME] = PAGE
    proxy = Proxy("http", "other.example", 80)
    with Downloader(delay=0, proxy=proxy, limits=Limits(**QUICK)) as downloader:
        downloader.submit(Job(0, HOME))
        gather(downloader, 1)
        internet.servers[OTHER_PUBLIC] = ConnectionRefusedError()
        downloader.submit(Job(1, HOME))
        until(lambda: "The proxy cannot be reached" in notes(downloader))
        internet.servers[OTHER_PUBLIC] = other
        assert gather(downloader, 1)[0].result.body == b"fine"
