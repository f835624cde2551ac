"""Crawls in different processes share one pace for a host."""

import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from forumspider_gui.about import data_folder
from forumspider_gui.net import ledger
from forumspider_gui.net.downloader import Downloader
from forumspider_gui.net.ledger import COURTESY_SECONDS, Ledger
from forumspider_gui.net.outcome import Job
from tests.net.test_pacing import gather

HOLDER = """
import sys, pathlib, filelock
from forumspider_gui.net.ledger import Ledger
Ledger(pathlib.Path(sys.argv[1])).claim("a", 1000)
with filelock.FileLock(sys.argv[1] + "/pace.lock"):
    print(flush=True)
    input()
"""


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, time=lambda: clock.now)
    monkeypatch.setattr(ledger, "time", clock)
    return clock


def test_two_crawls_take_turns(tmp_path, clock):
    first, second = Ledger(tmp_path), Ledger(tmp_path)
    assert (first.claim("a", 1), second.claim("b", 1), second.claim("a", 1)) == (0, 0, 1)
    clock.now += 1
    assert first.claim("a", 1) == pytest.approx(COURTESY_SECONDS)
    assert (second.claim("a", 1), first.claim("a", 1)) == (0, 1)


def test_a_slow_crawl_and_a_quick_one_do_not_shut_each_other_out(tmp_path, clock):
    slow, quick = Ledger(tmp_path), Ledger(tmp_path)
    assert (slow.claim("a", 60), quick.claim("a", 1)) == (0, 1)
    clock.now += 1
    assert (quick.claim("a", 1), slow.claim("a", 60)) == (0, 1)


def test_a_clock_put_back_a_damaged_file_and_an_unusable_folder_cost_nothing(tmp_path, clock):
    Ledger(tmp_path).claim("a", 1)
    clock.now -= 500
    assert Ledger(tmp_path).claim("a", 1) == 0
    (tmp_path / "pace").write_bytes(b"\xff" * 200_000)
    assert (Ledger(tmp_path).claim("a", 1), Ledger(tmp_path).claim("a", 1)) == (0, 1)
    assert Ledger(tmp_path / "pace").claim("a", 1) == 0


def test_a_process_frozen_or_killed_with_the_lock_blocks_nobody(tmp_path):
    command = [sys.executable, "-c", HOLDER, str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert Ledger(tmp_path).claim("b", 1000) == 0
        holder.kill()
    assert Ledger(tmp_path).claim("a", 1000) > 900


def test_two_downloaders_keep_one_pace(site):
    start = time.monotonic()
    options = {"delay": 0.1, "obey_robots": False}
    with Downloader(**options) as first, Downloader(**options) as second:
        for number in range(4):
            (first, second)[number % 2].submit(Job(number, site.origin + "/"))
        gather(first, 2), gather(second, 2)
    assert site.times[3] - start >= 0.3


def test_without_a_delay_no_file_is_touched(site, fetch):
    fetch(site.origin + "/")
    assert not data_folder().exists()
