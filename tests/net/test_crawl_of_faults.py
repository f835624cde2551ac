"""In a whole crawl, each fault of the network costs its own page, which keeps the reason."""

import gzip
from functools import partial

from forumspider_gui.net.downloader import Downloader, Limits
from tests.crawl.living import LivingForum
from tests.net.test_failures import OK, endless, raw
from tests.server import answer, redirect


def test_each_fault_is_recorded_and_the_rest_is_collected(site, tmp_path, monkeypatch):
    limits = Limits(2**20, total_seconds=1, retries=0, busy_retries=0, backoff_seconds=0.001)
    monkeypatch.setattr("forumspider_gui.crawl.run.Downloader", partial(Downloader, limits=limits))
    forum = LivingForum(site, tmp_path / "forum.fspider")
    paths = [thread.path for thread in forum.cameras.threads[1:7]]
    faults = {
        "too long to answer": endless(site, OK + b"\r\n", b"x", 0.02),
        "more than 10 times": redirect(paths[1]),
        "ended before": raw(OK + b"Content-Length: 100\r\n\r\n<p>half"),
        "limit of 1 MB": answer(gzip.compress(bytes(2**22)), headers={"Content-Encoding": "gzip"}),
        "is busy": answer(status=429),
        "type image/png": answer("<p>A page", headers={"Content-Type": "image/png"}),
    }
    forum.instead = dict(zip(paths, faults.values(), strict=True))
    forum.crawl(workers=4)
    reasons = {link["url"]: link["reason"] for link in forum.rows("links")}
    for path, words in zip(paths, faults, strict=True):
        assert words in reasons[site.origin + path]
    whole = forum.truth(forum.cooking, forum.lenses, forum.long)
    assert [thread for thread in whole if thread not in forum.held()] == []
