"""The engine as a child process, steered through its pipes."""

import json
import subprocess
import sys

import pytest

from forumspider_gui.crawl.run import prepare
from forumspider_gui.demo import SAMPLE_FORUM_URL, sample_threads
from forumspider_gui.store.facts import Why
from forumspider_gui.store.reader import Reader

COMMAND = ("-m", "forumspider_gui", "engine")
WINDOWED = (
    "-c",
    "import sys; sys.stdin = sys.stdout = sys.stderr = None\n"
    "from forumspider_gui.cli import main; sys.exit(main())",
    "engine",
)


@pytest.fixture
def start():
    children = []

    def start(path, command=COMMAND):
        pipe = subprocess.PIPE
        child = subprocess.Popen(
            [sys.executable, *command, path], stdin=pipe, stdout=pipe, bufsize=0
        )
        children.append(child)
        return child, map(json.loads, child.stdout)

    yield start
    for child in children:
        with child:
            child.kill()


def sample(folder, delay):
    prepare(folder / "sample.fspider", SAMPLE_FORUM_URL, delay=delay)
    return folder / "sample.fspider"


def test_it_crawls_to_the_end_in_a_program_without_standard_streams(start, tmp_path):
    path = sample(tmp_path, delay=0)
    child, events = start(path, WINDOWED)
    *progress, ending = events
    assert {event["event"] for event in progress} == {"progress"}
    assert (ending["event"], ending["why"], child.wait()) == ("ending", "finished", 0)
    with Reader(path) as reader:
        assert reader.summary().threads == len(sample_threads())


def test_it_obeys_pause_resume_and_stop_and_ignores_other_lines(start, tmp_path):
    child, events = start(sample(tmp_path, delay=1))
    child.stdin.write(b"dance\npause\n")
    assert any(event["paused"] for event in events)
    child.stdin.write(b"resume\n")
    assert any(not event["paused"] for event in events)
    child.stdin.write(b"stop\n")
    assert list(events)[-1]["why"] == "stopped"


def test_it_stops_in_good_order_when_its_window_is_gone(start, tmp_path):
    path = sample(tmp_path, delay=1)
    child, events = start(path)
    next(events)
    child.stdout.close()
    child.stdin.close()
    assert child.wait() == 0
    with Reader(path) as reader:
        assert reader.summary().ending.why is Why.STOPPED


def test_a_bad_file_is_one_error_event(start, tmp_path):
    path = tmp_path / "信.fspider"
    path.write_text("Dear Ann, " * 100)
    child, events = start(path)
    [event] = events
    assert (event["event"], child.wait()) == ("error", 1)
    assert event["message"].startswith("信.fspider is not a ForumSpider crawl")
