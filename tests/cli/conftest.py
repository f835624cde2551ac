import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from forumspider_gui.cli import main
from forumspider_gui.demo import SampleServer
from tests.export.crawl_file import CrawlFile
from tests.server import Server


@dataclass
class Result:
    status: int
    out: str
    err: str

    def refusal(self):
        """The one sentence of a command that failed."""
        assert self.status != 0
        assert self.out == ""
        [sentence] = self.err.splitlines()
        return sentence


@pytest.fixture(autouse=True)
def surroundings(tmp_path, monkeypatch):
    """An empty working folder, no display and no proxy."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FORUMSPIDER_HOME", str(tmp_path / "home"))
    for name in list(os.environ):
        display = name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if display or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def forumspider(capfd):
    """Runs a command in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Result(status, *capfd.readouterr())

    return run


@pytest.fixture
def start():
    """Starts a command as a process of its own."""
    started = []

    def popen(*arguments, **options):
        command = [sys.executable, "-m", "forumspider_gui", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, **pipes | options))
        return started[-1]

    yield popen
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def crawl(tmp_path):
    crawl = CrawlFile(tmp_path / "forum.fspider")
    yield crawl
    crawl.db.close()


@pytest.fixture
def sample():
    with SampleServer() as server:
        yield server


@pytest.fixture
def site():
    with Server() as server:
        yield server
