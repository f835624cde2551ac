from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from tests.crawl.bumping import BumpingForum
from tests.crawl.living import LivingForum
from tests.server import Server


@pytest.fixture
def forum(tmp_path, monkeypatch):
    impatient = partial(Downloader, limits=Limits(retries=0, busy_retries=1, backoff_seconds=0.001))
    monkeypatch.setattr("forumspider_gui.crawl.run.Downloader", impatient)
    with Server() as server:
        yield LivingForum(server, tmp_path / "hobby.fspider")


@pytest.fixture
def busy(forum):
    return BumpingForum(forum.server, forum.path)


@pytest.fixture
def calendar(monkeypatch):
    """`calendar.now` is the time in the crawl's file."""
    held = SimpleNamespace(now=datetime(2024, 4, 1, 12, tzinfo=UTC))
    monkeypatch.setattr("forumspider_gui.store.clock.moment", lambda: held.now)
    return held
