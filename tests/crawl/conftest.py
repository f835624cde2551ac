from functools import partial

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from tests.crawl.living import LivingForum
from tests.server import Server


@pytest.fixture
def forum(tmp_path, monkeypatch):
    impatient = partial(Downloader, limits=Limits(retries=0, busy_retries=1, backoff_seconds=0.001))
    monkeypatch.setattr("forumspider_gui.crawl.run.Downloader", impatient)
    with Server() as server:
        yield LivingForum(server, tmp_path / "hobby.fspider")
