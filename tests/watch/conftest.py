import pytest

from tests.watch.computer import Computer
from tests.watch.receivers import mail_server, webhook_server


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path, monkeypatch)


@pytest.fixture
def crawl(computer):
    return computer.new_crawl()


@pytest.fixture
def mailbox():
    with mail_server() as server:
        yield server


@pytest.fixture
def hook():
    with webhook_server() as server:
        yield server
