import json
import os
import signal
import time
from pathlib import Path

import pytest

from forumspider_gui.demo import sample_threads
from forumspider_gui.store.reader import Reader

SAMPLE_POSTS = sum(len(thread.posts) for thread in sample_threads())
LONGEST = max(sample_threads(), key=lambda thread: len(thread.posts))


def posts(forumspider):
    lines = forumspider("export", "a.fspider", "posts", "--format", "jsonl").out.splitlines()
    return [json.loads(line) for line in lines]


def test_a_crawl_ends_at_its_limit_continues_and_can_be_recrawled(forumspider, sample):
    address = sample.origin + LONGEST.path
    first = forumspider("crawl", "a.fspider", address, "--delay", 0, "--max-pages", 1)
    assert (first.status, first.out) == (0, "")
    assert "To continue, run: forumspider crawl a.fspider" in first.err
    assert 0 < len(posts(forumspider)) < len(LONGEST.posts)

    second = forumspider("crawl", "a.fspider")
    assert second.status == 0
    assert second.err == f"Finished with {len(LONGEST.posts)} posts in 1 thread.\n"
    held = posts(forumspider)
    assert [post["author"] for post in held] == [post.author for post in LONGEST.posts]

    sample.log.clear()
    assert forumspider("recrawl", "a.fspider", "--delay", 0).status == 0
    assert any(path.startswith(LONGEST.path) for path in sample.log)
    assert [post["id"] for post in posts(forumspider)] == [post["id"] for post in held]


def test_options_are_remembered_until_they_are_given_again(forumspider, sample):
    def settings(*options):
        assert forumspider("crawl", "a.fspider", *options, "--max-pages", 1).status == 0
        with Reader(Path("a.fspider")) as reader:
            kept = reader.summary().settings
        return kept.keywords, kept.delay, kept.workers, kept.obey_robots

    options = ["--keywords", "考研, soup", "--delay", 0, "--workers", 2, "--ignore-robots"]
    assert settings(sample.forum_url, "--mode", "forum", *options) == (
        ("考研", "soup"),
        0,
        2,
        False,
    )
    assert settings() == (("考研", "soup"), 0, 2, False)
    assert settings("--obey-robots") == (("考研", "soup"), 0, 2, True)


def test_an_address_with_spaces_chinese_and_no_scheme_simply_works(forumspider, sample):
    typed = f"  127.0.0.1:{sample.port}{LONGEST.path}?来源=朋友 "
    assert forumspider("crawl", "a.fspider", typed, "--delay", 0, "--max-pages", 1).status == 0
    assert posts(forumspider)[0]["author"] == LONGEST.posts[0].author


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C to the whole console")
def test_ctrl_c_stops_cleanly_and_says_how_to_continue(start, sample):
    process = start("crawl", "my crawl.fspider", sample.forum_url, "--delay", 0.2)
    while len(sample.log) < 4:
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=20)
    assert (process.returncode, out) == (130, b"")
    assert err.endswith(b"To continue, run: forumspider crawl 'my crawl.fspider'\n")
    with Reader(Path("my crawl.fspider")) as reader:
        summary = reader.summary()
    assert summary.ending.why == "stopped"
    assert summary.done and summary.queued


def test_the_demo_without_a_display_prints_a_summary(forumspider, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    result = forumspider("demo")
    assert result.status == 0
    assert f"{SAMPLE_POSTS:,} posts in {len(sample_threads())} threads" in result.out
    assert LONGEST.board in result.out
    assert not list(Path().iterdir())
