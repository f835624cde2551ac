from contextlib import ExitStack
from functools import partial

import pytest

from forumspider_gui.net.downloader import Downloader, Limits
from tests.crawl.shop.living import LivingShop
from tests.server import Server


@pytest.fixture
def open_shop(tmp_path, monkeypatch):
    """Shops opened in one test go into one crawl."""
    impatient = partial(Downloader, limits=Limits(retries=0, busy_retries=0, backoff_seconds=0.001))
    monkeypatch.setattr("forumspider_gui.crawl.run.Downloader", impatient)
    with ExitStack() as servers:

        def open_shop(front, size=8, page_size=2):
            server = servers.enter_context(Server())
            return LivingShop(server, tmp_path / "shop.fspider", front, size, page_size)

        yield open_shop
