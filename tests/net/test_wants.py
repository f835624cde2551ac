"""A job says what it wants, and the downloader shows what it is doing."""

import threading
from http.cookiejar import CookieJar

import pytest

from forumspider_gui.net import headers, passage
from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.outcome import Cause, Job, Want, WorkerStatus
from tests.net.test_failures import OK, endless
from tests.net.test_pacing import gather, until
from tests.server import answer


def test_a_file_may_be_of_any_type_and_brings_its_name(site, fetch):
    fields = {"Content-Type": "application/zip", "Content-Disposition": "inline; filename=a.zip"}
    site.pages["/"] = answer(b"PK" * 50, headers=fields)
    assert fetch(site.origin + "/", want=Want.FILE, most_bytes=100).file_name == "a.zip"
    failed = fetch(site.origin + "/", want=Want.FILE, most_bytes=99)
    assert failed.cause is Cause.TOO_LARGE and "The file" in failed.message


@pytest.mark.parametrize(
    "written",
    [
        "filename=\"x\"; filename*=UTF-8''%E8%A1%A8%20a.txt",
        "filename*=gbk'zh'%B1%ED%20a.txt",
        "filename*=nonsense''%E8%A1%A8%20a.txt",
        'filename="%E8%A1%A8 a.txt"',
        *(f'filename="{"表 a.txt".encode(codec).decode("latin-1")}"' for codec in ("gbk", "utf-8")),
    ],
)
def test_a_file_s_name_is_decoded(written):
    assert headers.file_name(f"attachment; {written}") == "表 a.txt"


def test_a_file_earns_time_by_arriving_but_a_drip_does_not(site, fetch, monkeypatch):
    monkeypatch.setattr(passage, "SLOWEST_BYTES_A_SECOND", 1000)
    site.pages["/steady"] = endless(site, OK + b"Content-Length: 40000\r\n\r\n", b"x" * 1000, 0.02)
    site.pages["/drip"] = endless(site, OK + b"\r\n", b"x", 0.02)
    options = {"want": Want.FILE, "limits": {"total_seconds": 0.5}, "obey_robots": False}
    assert len(fetch(site.origin + "/steady", **options).body) == 40000
    assert fetch(site.origin + "/drip", **options).cause is Cause.TIMEOUT


def test_a_page_is_not_taken_for_json(site, fetch):
    site.pages |= {"/a": answer(b"{}", headers={"Content-Type": "application/json"}), "/b": "<p>"}
    assert fetch(site.origin + "/a", want=Want.JSON).body == b"{}"
    assert fetch(site.origin + "/b", want=Want.JSON).cause is Cause.NOT_A_PAGE


def test_a_given_jar_is_used_and_each_worker_says_what_it_does(site):
    jar, release = CookieJar(), threading.Event()
    site.pages["/?PHPSESSID=1"] = lambda handler: (
        release.wait(10) and handler.reply("a", headers={"Set-Cookie": "visit=7"})
    )
    with Downloader(delay=0, workers=2, obey_robots=False, cookies=jar) as downloader:
        downloader.submit(Job(1, site.origin + "/?PHPSESSID=1"))
        until(lambda: site.log)
        assert sorted(worker.url for worker in downloader.workers()) == ["", site.origin + "/"]
        release.set()
        gather(downloader, 1)
        assert downloader.workers() == [WorkerStatus()] * 2
    assert [cookie.name for cookie in jar] == ["visit"]
