import pytest

from tests.crawl.living import LivingForum
from tests.faults.processes import Nursery
from tests.server import Server


@pytest.fixture(scope="session")
def nursery():
    with Nursery() as nursery:
        yield nursery


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def forum(server, tmp_path):
    (tmp_path / "crawls").mkdir()
    return LivingForum(server, tmp_path / "crawls" / "hobby.fspider")


@pytest.fixture(scope="session")
def crawled_once(tmp_path_factory):
    with Server() as server:
        forum = LivingForum(server, tmp_path_factory.mktemp("crawled") / "hobby.fspider")
        forum.crawl()
    return forum.path


@pytest.fixture
def crawled(crawled_once, tmp_path):
    """A finished crawl, alone in its folder. Its site is gone."""
    copy = tmp_path / "crawls" / crawled_once.name
    copy.parent.mkdir()
    copy.write_bytes(crawled_once.read_bytes())
    return copy
