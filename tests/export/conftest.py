import pytest

from tests.export.crawl_file import CrawlFile


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def crawl(tmp_path):
    crawl = CrawlFile(tmp_path / "forum.fspider")
    yield crawl
    crawl.db.close()


@pytest.fixture
def folder(tmp_path):
    """An empty folder for exports, in which anything left behind shows."""
    (tmp_path / "out").mkdir()
    return tmp_path / "out"
