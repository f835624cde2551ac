import pytest

from tests.crawl.correcting.sites import Pointing
from tests.server import Server


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def user(tmp_path):
    return Pointing(tmp_path / "pointed.fspider")
